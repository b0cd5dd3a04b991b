# Writes OUTPUT, a C++ file that holds the text of FILES (paths from ROOT). See referee/support/assets.hpp.
set(entries "")
foreach(path IN LISTS FILES)
  file(READ "${ROOT}/${path}" text)
  string(APPEND entries "    {\"${path}\", R\"beamref_asset(${text})beamref_asset\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"support/assets.hpp\"

std::span<const beamref::Asset> beamref::all_assets() {
  static const Asset assets[] = {\n${entries}  };
  return assets;
}
")
