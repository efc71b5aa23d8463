cmake_minimum_required(VERSION 3.25)
project(Bounce LANGUAGES CXX)

if(TACTUS_SOURCE)
  include(FetchContent)
  FetchContent_Declare(Tactus SOURCE_DIR ${TACTUS_SOURCE})
  FetchContent_MakeAvailable(Tactus)
else()
  find_package(Tactus 1 REQUIRED)
endif()

add_executable(bounce bounce.cpp)
target_link_libraries(bounce PRIVATE Tactus::analysis)
