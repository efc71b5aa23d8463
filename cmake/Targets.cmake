# The language level and warnings that every target of ours is built with.
function(tactus_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  if(NOT MSVC)
    # Designated initialisers leave out the members that keep their defaults.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers
                                             -fno-math-errno)
  endif()
  # GCC 12 sees overlaps in plain std::string concatenation (its bug 105651).
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endfunction()

# Precompiles the standard library and the given headers, which halves the time of a build.
function(tactus_precompile target)
  target_precompile_headers(
    ${target} PRIVATE <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory>
    <numeric> <optional> <set> <span> <string> <variant> <vector> ${ARGN})
endfunction()

# CMake 3.25 runs moc on a new file only after a CMake file has changed. This one changes with
# the list of sources.
function(tactus_track_sources name)
  string(MAKE_C_IDENTIFIER ${name} stem)
  file(CONFIGURE OUTPUT ${stem}_sources.cmake CONTENT "# ${ARGN}\n")
  include(${CMAKE_CURRENT_BINARY_DIR}/${stem}_sources.cmake)
endfunction()

# A static library of every source under the given folders.
function(tactus_library target)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE source_patterns)
  list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE header_patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${source_patterns} ${header_patterns})
  tactus_track_sources(${target} ${sources})
  add_library(${target} STATIC ${sources})
  # With CMAKE_UNITY_BUILD, as in the sanitizer presets, each folder compiles as one unit.
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  tactus_compile_options(${target})
endfunction()
