# PicoSAT has no pkg-config file. Set PicoSAT_ROOT if it is not in a usual place.
find_path(PicoSAT_INCLUDE_DIR picosat/picosat.h)
find_library(PicoSAT_LIBRARY picosat)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(PicoSAT
  REQUIRED_VARS PicoSAT_LIBRARY PicoSAT_INCLUDE_DIR
  REASON_FAILURE_MESSAGE "Install the package picosat, or set PicoSAT_ROOT.")

if(PicoSAT_FOUND AND NOT TARGET PicoSAT::PicoSAT)
  add_library(PicoSAT::PicoSAT UNKNOWN IMPORTED)
  set_target_properties(PicoSAT::PicoSAT PROPERTIES
    IMPORTED_LOCATION "${PicoSAT_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${PicoSAT_INCLUDE_DIR}")
endif()
