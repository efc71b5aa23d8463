add_executable(bench_window window.cpp)
tactus_compile_options(bench_window)
find_package(Qt6 REQUIRED COMPONENTS Test)
target_link_libraries(bench_window PRIVATE tactus_app Qt6::Test)
