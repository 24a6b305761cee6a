# `cpack` makes the Debian packages, and the target package_source the source archive.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_VENDOR "The nqueens authors")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}" CACHE STRING "The packages' maintainer")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

# nqueens-mpi is a package of its own, so that the other does not depend on MPI.
set(CPACK_DEB_COMPONENT_INSTALL ON)
get_cmake_property(CPACK_COMPONENTS_ALL COMPONENTS)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_MAIN_PACKAGE_NAME nqueens)
set(CPACK_DEBIAN_MAIN_DESCRIPTION
  "Encodes a board as CNF, solves it with PicoSAT or exports it for any other
solver, and checks every board. This package has the program, and the
C library with its headers.")
set(CPACK_DEBIAN_MAIN_PACKAGE_SUGGESTS
  "cadical, clasp, cryptominisat, minisat, liblzma-dev, zlib1g-dev")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")

set(CPACK_DEBIAN_MPI_DESCRIPTION "This package has nqueens-mpi, which counts on many machines.")
set(CPACK_DEBIAN_MPI_PACKAGE_DEPENDS "nqueens (= ${PROJECT_VERSION})")
set(CPACK_DEBIAN_MPI_PACKAGE_RECOMMENDS mpi-default-bin)

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME nqueens-${PROJECT_VERSION})
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/cmake/SourceArchive.cmake)
set(CPACK_NQ_SOURCE_DIR ${PROJECT_SOURCE_DIR})

include(CPack)
