find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# Qt adds the checkout's path as a definition, which keeps ccache from sharing between checkouts.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_library(tactus_test_support STATIC support/suite.cpp support/main.cpp)
tactus_compile_options(tactus_test_support)
tactus_precompile(tactus_test_support <QTest> <Eigen/Core>)
# Optimising the tests' own code takes longer than it saves.
target_compile_options(tactus_test_support PUBLIC $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_link_libraries(tactus_test_support PUBLIC tactus_analysis Qt6::Test Qt6::Widgets rapidcheck)

# One executable for each folder under `root`: analysis/core becomes test_analysis_core.
function(tactus_tests root library)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${root}/*.cpp)
  tactus_track_sources(${root} ${sources})
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    string(REPLACE "/" "_" name "test_${folder}")
    if(NOT TARGET ${name})
      add_executable(${name})
      tactus_compile_options(${name})
      set_target_properties(${name} PROPERTIES AUTOMOC ON)
      target_precompile_headers(${name} REUSE_FROM tactus_test_support)
      target_link_libraries(${name} PRIVATE tactus_test_support ${library})
      add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
      # Attaching a debugger for a stack dump can hang a failed run for good.
      set_tests_properties(${name} PROPERTIES TIMEOUT 600
                           ENVIRONMENT "RC_PARAMS=seed=1;QTEST_DISABLE_STACK_DUMP=1")
    endif()
    target_sources(${name} PRIVATE ${source})
  endforeach()
endfunction()

tactus_tests(analysis tactus_analysis)
tactus_tests(io tactus_io)
tactus_tests(widgets tactus_widgets)
tactus_tests(app/analyses tactus_analyses)
tactus_tests(app/cli tactus_app)
tactus_tests(app/window tactus_app)
add_dependencies(test_app_cli tactus)
add_dependencies(test_app_window tactus)

add_test(NAME schemas COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/schemas_test.py $<TARGET_FILE:tactus>)
foreach(way find_package FetchContent)
  add_test(NAME library_${way}
           COMMAND ${CMAKE_COMMAND} -DWAY=${way} -DSOURCE=${PROJECT_SOURCE_DIR}
                   -DBUILD=${PROJECT_BINARY_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/library/build.cmake)
endforeach()

# The tests of background work by themselves, for the thread sanitizer.
add_test(NAME jobs_window COMMAND test_app_window JobsTest)
add_test(NAME jobs_batch COMMAND test_app_cli CommandsTest aBatchDoesNotDependOnItsThreads
                                 aResumedBatchRedoesOnlyWhatHasChanged)

# Not run here, but compiled and linted with the rest so that ./dev fuzz keeps working.
file(GLOB fuzz_targets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/fuzz/*.cpp)
add_library(fuzz_targets OBJECT ${fuzz_targets})
tactus_compile_options(fuzz_targets)
set_target_properties(fuzz_targets PROPERTIES UNITY_BUILD OFF)
target_compile_definitions(fuzz_targets PRIVATE PARSE_CAPTURE=parseBvh)
target_link_libraries(fuzz_targets PRIVATE tactus_io)
