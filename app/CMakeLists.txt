find_package(CLI11 REQUIRED)

tactus_library(tactus_analyses ${CMAKE_CURRENT_SOURCE_DIR}/analyses)
target_link_libraries(tactus_analyses PUBLIC tactus_io)

add_executable(tactus main.cpp)
tactus_compile_options(tactus)
target_link_libraries(tactus PRIVATE tactus_analyses)
set_target_properties(tactus PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
