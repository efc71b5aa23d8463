#include "app/cli/batch.h"

#include <algorithm>
#include <ostream>

#include "analysis/core/error.h"
#include "analysis/layout/cells.h"
#include "app/cli/journal.h"
#include "app/cli/messages.h"
#include "app/cli/progress_bar.h"
#include "app/report/report.h"
#include "app/run/document.h"
#include "app/run/exports.h"
#include "io/export/table_export.h"
#include "io/output_file.h"
#include "widgets/language.h"

namespace tactus::app {
namespace {

/// Columns are matched by id and unit, since files may differ in both.
void appendTo(layout::Table& combined, const std::string& file, const layout::Table& part) {
    std::vector<std::size_t> places;
    for (const layout::Column& column : part.columns) {
        const auto same = std::find_if(
            combined.columns.begin() + 1, combined.columns.end(),
            [&](const auto& other) { return other.id == column.id && other.unit == column.unit; });
        places.push_back(static_cast<std::size_t>(same - combined.columns.begin()));
        if (same == combined.columns.end()) {
            combined.columns.push_back(column);
        }
    }
    for (std::size_t row = 0; row < part.rows.size(); ++row) {
        std::vector<layout::Cell> cells(combined.columns.size());
        cells.front() = file;
        for (std::size_t i = 0; i < places.size(); ++i) {
            cells[places[i]] = part.rows.cell(row, i);
        }
        combined.rows.add({.cells = std::move(cells)});
    }
    combined.title = part.title;
}

void checkBatchOptions(const Invocation& invocation) {
    if (!invocation.exports.empty()) {
        throw UsageError(
            tr("--%1 takes one input at a time.").arg(invocation.exports.front().first->name));
    }
    if (invocation.skipDone && invocation.outputs.empty()) {
        throw UsageError(tr("--skip-done needs the -o FILE of the run that it resumes."));
    }
    for (const auto& output : invocation.outputs) {
        if (!isReportFile(output) && extensionOf(output) != "csv" &&
            !extensionOf(output).starts_with("json")) {
            throw UsageError(tr("With many files, -o writes csv, json, jsonl, html or pdf."));
        }
    }
}

class Batch {
public:
    Batch(const Request& request, const Invocation& invocation, const Streams& streams)
        : request_(request),
          invocation_(invocation),
          streams_(streams),
          progress_(invocation.jobs),
          bar_(streams, progress_),
          results_(request.files.size()),
          isFinished_(request.files.size()) {
        if (!invocation.outputs.empty()) {
            journal_.emplace(invocation.outputs.front().string() + ".done", invocation.skipDone);
        }
    }

    bool run() {
        parallelFor(results_.size(), progress_, [this](std::size_t index) {
            auto result = resultOf(request_.files[index]);
            const std::scoped_lock lock(mutex_);
            results_[index] = std::move(result);
            isFinished_[index] = true;
            printFinishedDocuments();
        });
        const layout::Layout summary = combined();
        // A run that did nothing must not replace the results of an earlier one.
        const bool hasResults =
            std::ranges::any_of(results_, [](const auto& each) { return each.has_value(); });
        for (const auto& output : hasResults ? invocation_.outputs : Paths()) {
            write(summary, output);
        }
        if (!invocation_.json) {
            const auto shown =
                invocation_.outputs.empty() ? summary : layout::Layout{summary.answer};
            bar_.print(streams_.out, io::terminalTextOf(shown, widgets::userLanguage()));
        }
        return allWentWell_;
    }

private:
    std::optional<FileResult> resultOf(const std::filesystem::path& file) {
        const auto threads =
            progress_.threads() / std::min<std::size_t>(progress_.threads(), results_.size());
        const Progress own(static_cast<unsigned>(threads));
        try {
            const Request request{request_.analysis, {file}, request_.settings};
            if (auto earlier = journal_ ? journal_->find(request, own) : std::nullopt) {
                return earlier;
            }
            const Result result =
                Runner(*request.analysis, request.files).run(request.settings, own);
            bar_.print(streams_.err, remarksOn(result));
            return kept(result, own);
        } catch (const std::exception&) {
            allWentWell_ = false;
            const Text failure = currentFailure();
            const bool namesFile = failure.str().starts_with(file.string());
            bar_.print(streams_.err,
                       messageLine(namesFile ? failure : InputError(file, failure).text()));
            return std::nullopt;
        }
    }

    FileResult kept(const Result& result, const Progress& progress) {
        FileResult kept{.inputs = result.inputs};
        if (invocation_.json || journal_) {
            kept.document = documentText(result, true);
        }
        if (!invocation_.json || journal_) {
            const auto tables = result.outcome->layOut({.figures = false}, progress).tables;
            if (!tables.empty()) {
                kept.table = layout::firstRowsOf(tables.front(), tables.front().rows.size());
            }
        }
        if (!result.outcome->failure().empty()) {
            allWentWell_ = false;
        } else if (journal_) {
            journal_->add(result, kept);
        }
        return kept;
    }

    /// In the order of the files, whichever thread finishes first.
    void printFinishedDocuments() {
        for (; printed_ < results_.size() && isFinished_[printed_]; ++printed_) {
            if (invocation_.json && results_[printed_]) {
                bar_.print(streams_.out, results_[printed_]->document);
            }
        }
    }

    layout::Layout combined() {
        layout::Table table{.id = "combined", .columns = {{.id = "file", .title = tr("File")}}};
        std::size_t done = 0;
        for (std::size_t i = 0; i < results_.size(); ++i) {
            if (results_[i]) {
                appendTo(table, request_.files[i].string(), std::exchange(results_[i]->table, {}));
                ++done;
            }
        }
        return {.answer = tr("%1 of %2 files were analysed.").arg(done).arg(results_.size()),
                .tables = {std::move(table)}};
    }

    void write(const layout::Layout& summary, const std::filesystem::path& output) const {
        if (isReportFile(output)) {
            Result whole{.request = request_};
            for (const auto& result : results_) {
                if (result) {
                    whole.inputs.push_back(result->inputs.front());
                }
            }
            const auto section =
                reportSectionOf(whole, std::make_shared<widgets::Presentation>(summary));
            writeReport(reportOf({section}), output, request_.inputs(), progress_);
        } else if (extensionOf(output) == "csv") {
            io::writeFile(output, request_.inputs(), io::csvOf(summary.tables.front()));
        } else {
            std::vector<std::string> documents;
            for (const auto& result : results_) {
                if (result) {
                    documents.push_back(result->document);
                }
            }
            io::writeFile(output, request_.inputs(), joinedDocuments(documents, output));
        }
    }

    const Request& request_;
    const Invocation& invocation_;
    const Streams& streams_;
    Progress progress_;
    ProgressBar bar_;
    std::optional<Journal> journal_;
    std::mutex mutex_;
    std::vector<std::optional<FileResult>> results_;
    std::vector<bool> isFinished_;
    std::size_t printed_ = 0;
    std::atomic<bool> allWentWell_ = true;
};

}  // namespace

bool runBatch(const Request& request, const Invocation& invocation, const Streams& streams) {
    checkBatchOptions(invocation);
    return Batch(request, invocation, streams).run();
}

}  // namespace tactus::app
