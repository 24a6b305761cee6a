foreach(program measure plain_counter fprintf_export)
  add_executable(${program} ${program}.c)
endforeach()
