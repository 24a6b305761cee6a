# For a library that comes with no CMake package: defines the target NAME::NAME.
# Set NAME_ROOT to its prefix, or to the folder it was built in, if it is not in a usual place.
include(FindPackageHandleStandardArgs)

macro(nq_find_plain_library name library debian_package)
  find_path(${name}_HEADER_DIR ${library}.h PATH_SUFFIXES ${library})
  find_library(${name}_LIBRARY ${library})
  find_package_handle_standard_args(${name}
    REQUIRED_VARS ${name}_LIBRARY ${name}_HEADER_DIR
    REASON_FAILURE_MESSAGE
      "Install it (on Debian: ${debian_package}), or set ${name}_ROOT as docs/install.md says.")

  if(${name}_FOUND AND NOT TARGET ${name}::${name})
    add_library(${name}::${name} UNKNOWN IMPORTED)
    set_target_properties(${name}::${name} PROPERTIES
      IMPORTED_LOCATION "${${name}_LIBRARY}"
      INTERFACE_INCLUDE_DIRECTORIES "${${name}_HEADER_DIR}")
  endif()
endmacro()
