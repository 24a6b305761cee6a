foreach(program measure plain_counter fprintf_export sample_jobs completion_loop)
  add_executable(${program} ${program}.c)
endforeach()
target_link_libraries(sample_jobs PRIVATE nqueens_static m)
target_link_libraries(completion_loop PRIVATE nqueens_static)
target_compile_definitions(measure PRIVATE _DEFAULT_SOURCE) # for wait4
