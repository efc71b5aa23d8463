#pragma once

#include "analysis/core/progress.h"
#include "io/export/html_report.h"

class QIODevice;

namespace tactus::app {

/// Prints the report's HTML page on A4, with its figures as vectors.
void printReport(io::Report report, const Language& language, QIODevice& file,
                 const Progress& progress);

}  // namespace tactus::app
