foreach(program measure plain_counter fprintf_export sample_jobs)
  add_executable(${program} ${program}.c)
endforeach()
target_link_libraries(sample_jobs PRIVATE nqueens_static m)
