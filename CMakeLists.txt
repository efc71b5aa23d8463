cmake_minimum_required(VERSION 3.25)
project(Tactus VERSION 1.0.0 DESCRIPTION "A workbench for contact events" LANGUAGES C CXX)

option(TACTUS_WORKBENCH "Build the tactus executable, not only the analysis library"
       ${PROJECT_IS_TOP_LEVEL})
option(TACTUS_TESTS "Build the tests" ${TACTUS_WORKBENCH})
option(TACTUS_FUZZ "Build the libFuzzer targets, which need Clang" OFF)

include(GNUInstallDirs)
include(cmake/Targets.cmake)

add_subdirectory(analysis)

if(TACTUS_WORKBENCH)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg Multimedia LinguistTools
               OPTIONAL_COMPONENTS DBus)
  # Told the language level, moc 6.4 reads <concepts> and <filesystem> and fails to parse them.
  set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
  add_subdirectory(io)
  add_subdirectory(widgets)
  add_subdirectory(app)
  add_subdirectory(bench EXCLUDE_FROM_ALL)
  add_subdirectory(packaging)
endif()

if(TACTUS_FUZZ)
  add_subdirectory(fuzz)
endif()

if(TACTUS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
