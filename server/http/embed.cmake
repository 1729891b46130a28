# Builds the browser client's FILES, which are under ROOT, into the folder `site`, and writes OUTPUT,
# a source file that holds that folder.
#
# A page gets one style sheet and a bundle for each of its scripts. One large bundle arrives sooner
# than dozens of parts, and leaves nothing to fetch later from a server that has been upgraded. The
# names of built files start with a hash of all the sources, so they can be cached for good.
cmake_minimum_required(VERSION 3.22)
set(site ${CMAKE_CURRENT_BINARY_DIR}/site)
file(REMOVE_RECURSE ${site})

execute_process(COMMAND ${ESBUILD} --version OUTPUT_VARIABLE hashes COMMAND_ERROR_IS_FATAL ANY)
list(TRANSFORM FILES PREPEND ${ROOT}/ OUTPUT_VARIABLE sources)
foreach(source IN LISTS sources CMAKE_CURRENT_LIST_FILE)
  file(SHA256 ${source} hash)
  string(APPEND hashes ${hash})
endforeach()
string(SHA256 version "${hashes}")
string(SUBSTRING ${version} 0 16 version)
set(built built/${version}-)

function(bundle source name)
  execute_process(COMMAND ${ESBUILD} ${ROOT}/${source} --bundle --format=esm --minify --charset=utf8
                          --log-level=warning --outfile=${site}/${name} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(build_page path)
  string(REPLACE index.html styles.css sheet ${path})
  string(REPLACE / - sheet ${sheet})
  file(READ ${ROOT}/${path} page)

  set(link "<link rel=\"stylesheet\" href=\"/app/([^\"]+)\" />[ \n]*")
  string(REGEX MATCHALL "${link}" links "${page}")
  foreach(each IN LISTS links)
    string(REGEX REPLACE "${link}" "\\1" source "${each}")
    file(READ ${ROOT}/${source} css)
    # Only comments and indents go: Debian 12's esbuild does not understand nested rules.
    string(REGEX REPLACE "/\\*[^*]*\\*/" "" css "${css}")
    string(REGEX REPLACE "\n[ \n]+" "\n" css "${css}")
    file(APPEND ${site}/${built}${sheet} "${css}")
  endforeach()
  string(REGEX REPLACE "(${link})+" "<link rel=\"stylesheet\" href=\"/app/${built}${sheet}\" />\n    "
         page "${page}")

  set(script "type=\"module\" src=\"/app/([^\"]+)\"")
  string(REGEX MATCHALL "${script}" scripts "${page}")
  foreach(each IN LISTS scripts)
    string(REGEX REPLACE "${script}" "\\1" source "${each}")
    string(REPLACE / - name ${source})
    bundle(${source} ${built}${name})
    string(REPLACE /app/${source} /app/${built}${name} page "${page}")
  endforeach()

  file(WRITE ${site}/${path} "${page}")
endfunction()

foreach(name IN LISTS FILES)
  if(name MATCHES "index\\.html$")
    build_page(${name})
  elseif(name MATCHES "^language/([a-z][a-z](-[A-Za-z]+)?\\.js)$")
    bundle(${name} ${built}${CMAKE_MATCH_1})
  elseif(name MATCHES "^recover\\.js$|\\.(svg|png|webmanifest)$")
    configure_file(${ROOT}/${name} ${site}/${name} COPYONLY)
  endif()
endforeach()

file(GLOB_RECURSE names RELATIVE ${site} ${site}/*)
foreach(name IN LISTS names)
  file(READ ${site}/${name} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "      {\"${name}\", \"${escaped}\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"server/http/assets.hpp\"

std::map<std::string_view, std::string_view> tercet::embedded_files() {
  using namespace std::string_view_literals;
  return {
${entries}  };
}
")
