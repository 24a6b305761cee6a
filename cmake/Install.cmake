# Nothing that is installed names its prefix, so the tree works wherever it is moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME main)

install(TARGETS nqueens_shared EXPORT shared INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(TARGETS nqueens_static EXPORT static INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/nqueens TYPE INCLUDE FILES_MATCHING PATTERN *.h)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(FILES README.md TYPE DOC)
install(FILES CHANGELOG.md TYPE DOC OPTIONAL)
install(DIRECTORY docs examples TYPE DOC PATTERN CMakeLists.txt EXCLUDE)

if(TARGET nqueens)
  install(TARGETS nqueens)
endif()
if(TARGET nqueens-mpi)
  install(TARGETS nqueens-mpi COMPONENT mpi)
  file(CONFIGURE OUTPUT nqueens-mpi.1 CONTENT ".so man1/nqueens.1\n")
  install(FILES ${PROJECT_BINARY_DIR}/nqueens-mpi.1
    DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT mpi)
endif()
if(TARGET nq_manual)
  install(FILES ${PROJECT_BINARY_DIR}/nqueens.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${PROJECT_BINARY_DIR}/nqueens.bash RENAME nqueens
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()

# The CMake package, with the module that finds PicoSAT for the static library.
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/nqueens)
install(EXPORT shared NAMESPACE nqueens:: FILE nqueens-shared.cmake DESTINATION ${package_dir})
install(EXPORT static NAMESPACE nqueens:: FILE nqueens-static.cmake DESTINATION ${package_dir})
write_basic_package_version_file(package/nqueensConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/package/nqueensConfigVersion.cmake cmake/nqueensConfig.cmake
  cmake/FindPicoSAT.cmake cmake/PlainLibrary.cmake DESTINATION ${package_dir})

# The pkg-config file. Dependencies are plain flags, since with Requires.private even a user of the
# shared library would need their development packages.
file(RELATIVE_PATH pc_include_dir ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
set(pc_private_libraries)
foreach(library ${PicoSAT_LIBRARY} ${ZLIB_LIBRARIES} ${LIBLZMA_LIBRARIES} ${NQ_ICONV_LIBRARY})
  get_filename_component(folder ${library} DIRECTORY)
  get_filename_component(name ${library} NAME_WE)
  if(NOT folder IN_LIST CMAKE_C_IMPLICIT_LINK_DIRECTORIES)
    string(APPEND pc_private_libraries "-L${folder} ")
  endif()
  string(REGEX REPLACE "^lib" "-l" flag ${name})
  string(APPEND pc_private_libraries "${flag} ")
endforeach()
configure_file(cmake/nqueens.pc.in package/nqueens.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/package/nqueens.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
