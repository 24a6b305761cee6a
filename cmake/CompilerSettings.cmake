if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  if(NQ_SANITIZE)
    set(CMAKE_BUILD_TYPE Sanitized CACHE STRING "The type of build" FORCE)
  else()
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The type of build" FORCE)
  endif()
endif()

# Quick to compile, and enough for line numbers in a sanitizer's report.
set(CMAKE_C_FLAGS_SANITIZED "-O1 -g1")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

# What is installed keeps the way to a dependency outside the system's folders.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

# Only POSIX is declared, so a call of an extension does not compile; src/base/os may have more.
# macOS hides parts of recent POSIX unless it is asked for everything.
add_compile_definitions(_XOPEN_SOURCE=700 $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>)
add_compile_options(-Werror=implicit-function-declaration)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wvla -Wundef
  -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings)
# Our constants are enumerators, which new versions of clang suspect beside a double.
add_compile_options($<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-enum-float-conversion>)
if(NQ_WERROR)
  add_compile_options(-Werror)
endif()

if(NQ_SANITIZE)
  add_compile_options(-fsanitize=${NQ_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${NQ_SANITIZE})
endif()

if(NQ_FUZZ)
  if(NOT CMAKE_C_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "NQ_FUZZ needs clang: add -DCMAKE_C_COMPILER=clang, in a new build folder.")
  endif()
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()
