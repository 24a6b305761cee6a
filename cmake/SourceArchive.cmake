# Read by cpack. The source archive takes these and no other entries of the top folder, so that
# builds and stray files stay out, whatever their names.
set(wanted .ci .clang-format .clang-tidy .gitignore CHANGELOG.md CMakeLists.txt LICENSE README.md
  pyproject.toml bench cmake docs examples include python scripts src tests)

file(GLOB unwanted RELATIVE ${CPACK_NQ_SOURCE_DIR} ${CPACK_NQ_SOURCE_DIR}/*)
list(REMOVE_ITEM unwanted ${wanted})
set(CPACK_IGNORE_FILES "~$" "\\.swp$" "/__pycache__/")
foreach(entry IN LISTS unwanted)
  string(REGEX REPLACE "[][\\^$.|?*+()]" "\\\\\\0" path "${CPACK_NQ_SOURCE_DIR}/${entry}")
  list(APPEND CPACK_IGNORE_FILES "^${path}(/|$)")
endforeach()
