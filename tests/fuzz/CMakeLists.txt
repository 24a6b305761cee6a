# fuzz_NAME.c is a libFuzzer target; scripts/fuzz runs it. Other builds only compile it, so that
# it keeps up with the code.
add_custom_target(fuzzers)

file(GLOB sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  if(NQ_FUZZ)
    add_executable(${name} ${source})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT ${source})
  endif()
  target_include_directories(${name} PRIVATE .. ../../src)
  target_link_libraries(${name} PRIVATE nq_cli)
  add_dependencies(fuzzers ${name})
endforeach()
