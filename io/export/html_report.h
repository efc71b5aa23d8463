#pragma once

#include <string>
#include <vector>

#include "analysis/layout/layout.h"

namespace tactus::io {

/// A figure that the window's own code has drawn.
struct DrawnFigure {
    Text title;
    std::string svg;
    int width = 0;
    int height = 0;
};

/// One result, in the order in which it is read.
struct ReportSection {
    Text title;
    Text answer;
    std::vector<Text> notes;
    std::vector<DrawnFigure> figures;
    std::vector<layout::Table> tables;
};

struct Report {
    Text title;
    std::vector<ReportSection> sections;
    Text footer;
    std::string languageCode = "en";
};

/// The start of each figure's address in the page; base64 follows.
inline constexpr std::string_view svgAddressPrefix = "data:image/svg+xml;base64,";

/// One page that needs no other file and runs no script.
std::string htmlOf(const Report& report, const Language& language);

}  // namespace tactus::io
