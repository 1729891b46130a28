# Writes OUTPUT, a source file that holds each of FILES, which are under ROOT. The page itself is
# made to load one script and one style sheet, named by their content so that they can be cached
# for good, and so that an upgrade never mixes old files with new.
set(entries "")
function(embed name path)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  set(entries "${entries}      {\"${name}\", \"${escaped}\"sv},\n" PARENT_SCOPE)
endfunction()

# Embeds a file under the hash of its content, and sets `url`.
macro(embed_built path)
  file(SHA256 ${path} hash)
  string(SUBSTRING ${hash} 0 16 hash)
  embed(built/${hash}-${path} ${path})
  set(url /app/built/${hash}-${path})
endmacro()

file(READ ${ROOT}/index.html page)
set(sheet_link " *<link rel=\"stylesheet\" href=\"/app/([^\"]+)\" />\n")
string(REGEX MATCHALL "${sheet_link}" links "${page}")
file(WRITE styles.css "")
foreach(link IN LISTS links)
  string(REGEX REPLACE "${sheet_link}" "\\1" name "${link}")
  file(READ ${ROOT}/${name} sheet)
  file(APPEND styles.css "${sheet}")
endforeach()
embed_built(styles.css)
string(REGEX REPLACE "${sheet_link}" "" page "${page}")
string(REPLACE "<script " "<link rel=\"stylesheet\" href=\"${url}\" />\n    <script " page "${page}")

execute_process(COMMAND ${ESBUILD} ${ROOT}/main.js --bundle --format=esm --minify --charset=utf8
                        --log-level=warning --outfile=main.js COMMAND_ERROR_IS_FATAL ANY)
embed_built(main.js)
string(REPLACE /app/main.js ${url} page "${page}")
file(WRITE index.html "${page}")
embed(index.html index.html)

list(REMOVE_ITEM FILES index.html)
foreach(name IN LISTS FILES)
  embed(${name} ${ROOT}/${name})
endforeach()
file(WRITE ${OUTPUT} "#include \"server/http/assets.hpp\"

std::map<std::string_view, std::string_view> tercet::embedded_files() {
  using namespace std::string_view_literals;
  return {
${entries}  };
}
")
