#pragma once

#include <string>
#include <vector>

namespace tactus::layout {

/// The start of a table, for someone who has to say what its columns hold.
struct ImportPreview {
    std::string format;
    std::vector<std::string> headers;            ///< as in the file; empty where it has none
    std::vector<std::string> roles;              ///< each column's word in --columns, with its unit
    std::vector<std::vector<std::string>> rows;  ///< the first rows of data
};

}  // namespace tactus::layout
