find_package(CLI11 REQUIRED)

tactus_library(tactus_analyses analyses)
target_link_libraries(tactus_analyses PUBLIC tactus_io)

tactus_library(tactus_app run cli report window)
target_sources(tactus_app PRIVATE application.cpp)
set_target_properties(tactus_app PROPERTIES AUTOMOC ON)
set_property(SOURCE run/document.cpp PROPERTY COMPILE_DEFINITIONS TACTUS_VERSION="${PROJECT_VERSION}")
target_link_libraries(tactus_app PUBLIC tactus_analyses tactus_widgets Qt6::Concurrent Qt6::Svg
                                        Qt6::Multimedia CLI11::CLI11)

add_executable(tactus main.cpp)
tactus_compile_options(tactus)
target_link_libraries(tactus PRIVATE tactus_app)
set_target_properties(tactus PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
