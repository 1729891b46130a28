# Writes OUTPUT, a source file that holds each of FILES, which are under ROOT.
set(entries "")
foreach(name IN LISTS FILES)
  file(READ ${ROOT}/${name} hex HEX)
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
