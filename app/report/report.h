#pragma once

#include "app/run/runner.h"
#include "io/export/html_report.h"
#include "widgets/plot/presentation.h"

namespace tactus::app {

/// The answer, figures and tables of a layout, then the result's settings and inputs.
/// It draws the figures, and so runs on the window's thread.
io::ReportSection reportSectionOf(const Result& result,
                                  const std::shared_ptr<const widgets::Presentation>& presentation);

io::Report reportOf(std::vector<io::ReportSection> sections);

/// As HTML or as PDF, by the extension. Runs on any thread.
void writeReport(const io::Report& report, const std::filesystem::path& target, const Paths& inputs,
                 const Progress& progress);

}  // namespace tactus::app
