#pragma once

#include "app/run/runner.h"
#include "io/project/project_file.h"

// The ways in which a Request comes about, and is kept.
namespace tactus::app {

/// Analysis::suits, with an unreadable file as No.
Suitability suitability(const Analysis& analysis, const std::filesystem::path& file);

/// Each file with the analysis that suits it best. Files that belong together share a request.
std::vector<Request> requestsFor(const Paths& files);

/// Writes the example's files into `folder`, which is made if need be.
Request requestFor(const Analysis& analysis, const Example& example,
                   const std::filesystem::path& folder);

/// Throws UsageError for an analysis or a setting that this version does not have.
Request requestFor(const io::ProjectItem& item);

/// The same files for another analysis. What the user has said about importing them still holds.
Request withAnalysis(const Request& present, const Analysis& analysis);

/// `known` supplies the hashes.
io::ProjectItem projectItemOf(const Request& request, const std::vector<io::FileRecord>& known);

/// The settings that carry over to other files.
Settings presetPartOf(const Request& request);

/// A POSIX shell command that gives the same result.
std::string commandLineOf(const Request& request);

/// A value as the command line takes it; several for a list.
std::vector<std::string> wordsOf(const Value& value);

}  // namespace tactus::app
