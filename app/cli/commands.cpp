#include "app/cli/commands.h"

#include <QTemporaryDir>
#include <ostream>

#include "analysis/core/error.h"
#include "app/analyses/registry.h"
#include "app/application.h"
#include "app/cli/batch.h"
#include "app/cli/input_files.h"
#include "app/cli/manual.h"
#include "app/cli/messages.h"
#include "app/cli/outputs.h"
#include "app/cli/progress_bar.h"
#include "app/report/report.h"
#include "app/run/document.h"
#include "app/run/exports.h"
#include "app/run/requests.h"
#include "io/export/table_export.h"
#include "io/output_file.h"
#include "io/project/relink.h"
#include "io/project/settings_json.h"
#include "widgets/language.h"

namespace tactus::app {
namespace {

Settings settingsOf(const Invocation& invocation) {
    Settings settings;
    if (!invocation.preset.empty()) {
        settings = io::readPreset(invocation.preset, invocation.analysis->command);
    }
    return completed(settings.with(invocation.settings), invocation.analysis->settings);
}

Result resultOf(const Request& request, const Invocation& invocation, const Streams& streams) {
    const Progress progress(invocation.jobs);
    ProgressBar bar(streams, progress);
    Result result = Runner(*request.analysis, request.files).run(request.settings, progress);
    bar.print(streams.err, remarksOn(result));
    return result;
}

std::string terminalTextOf(const Result& result, bool withTables) {
    layout::Layout layout = result.outcome->layOut({.figures = false}, Progress());
    if (!withTables) {
        layout.tables.clear();
    }
    return io::terminalTextOf(layout, widgets::userLanguage());
}

io::ReportSection sectionOf(const Result& result) {
    return reportSectionOf(
        result, std::make_shared<widgets::Presentation>(result.outcome->layOut({}, Progress())));
}

bool analyseOne(const Request& request, const Invocation& invocation, const Streams& streams) {
    const Result result = resultOf(request, invocation, streams);
    const Progress progress(invocation.jobs);
    for (const auto& output : invocation.outputs) {
        if (isReportFile(output)) {
            writeReport(reportOf({sectionOf(result)}), output, request.inputs(), progress);
        } else {
            writeData(result, output, progress);
        }
    }
    std::string printed;
    for (const auto& [kind, target] : invocation.exports) {
        if (kind->kind == Export::Kind::Printed) {
            printed += result.outcome->printed(kind->name).str(widgets::userLanguage());
        } else {
            writeExport(result, *kind, target, {}, progress);
        }
    }
    if (invocation.json) {
        printDocument(result, streams.out, progress);
    } else if (!printed.empty()) {
        streams.out << io::printable(printed) << (printed.ends_with('\n') ? "" : "\n");
    } else {
        streams.out << terminalTextOf(result, invocation.outputs.empty());
    }
    return result.outcome->failure().empty();
}

bool analyse(const Invocation& invocation, const Streams& streams) {
    const Analysis& analysis = *invocation.analysis;
    const Settings settings = settingsOf(invocation);
    if (invocation.follow) {
        analysis.follow(settings, streams.in, streams.out);
        return true;
    }
    if (invocation.files.empty() && !analysis.mayLackFiles) {
        throw UsageError(tr("No input file is given."));
    }
    for (const auto& output : invocation.outputs) {
        checkOutputKind(analysis, output);
    }
    checkOutputs(invocation);
    const InputFiles files(invocation, streams);
    const Request request{&analysis, files.paths(), settings};
    protectInputs(invocation, streams, request.inputs());
    const bool together = analysis.takesFilesTogether && analysis.takesFilesTogether(settings);
    const bool many = files.includesFolder() || files.paths().size() > 1;
    return many && !together ? runBatch(request, invocation, streams)
                             : analyseOne(request, invocation, streams);
}

void warnOfChangedInputs(const io::ProjectItem& saved, const Result& result, std::ostream& err) {
    const io::ProjectItem now = projectItemOf(result.request, result.inputs);
    if (now.files != saved.files || now.settingFiles != saved.settingFiles) {
        err << messageLine(tr("%1: warning: %2")
                               .arg(result.request.title())
                               .arg(tr("An input has changed since the project was saved.")));
    }
}

void report(const Invocation& invocation, const Streams& streams) {
    if (invocation.files.size() != 1) {
        throw UsageError(tr("Give one project file."));
    }
    for (const auto& output : invocation.outputs) {
        if (!isReportFile(output) && !extensionOf(output).starts_with("json")) {
            throw UsageError(tr("A report is written as html, pdf, json or jsonl."));
        }
    }
    checkOutputs(invocation);
    Paths inputs = invocation.files;
    std::vector<Result> results;
    std::vector<std::string> documents;
    io::Project project = io::readProject(inputs.front());
    io::relinkMissing(project, std::filesystem::absolute(inputs.front()).parent_path(), Progress());
    for (const io::ProjectItem& item : project.items) {
        std::ranges::copy(requestFor(item).inputs(), std::back_inserter(inputs));
    }
    protectInputs(invocation, streams, inputs);
    for (const io::ProjectItem& item : project.items) {
        const Result& result =
            results.emplace_back(resultOf(requestFor(item), invocation, streams));
        warnOfChangedInputs(item, result, streams.err);
        documents.push_back(documentText(result, true));
    }
    for (const auto& output : invocation.outputs) {
        if (isReportFile(output)) {
            std::vector<io::ReportSection> sections;
            std::ranges::transform(results, std::back_inserter(sections), sectionOf);
            writeReport(reportOf(sections), output, inputs, Progress());
        } else {
            io::writeFile(output, inputs, joinedDocuments(documents, output));
        }
    }
    for (std::size_t i = 0; i < results.size(); ++i) {
        streams.out << (invocation.json
                            ? documents[i]
                            : "== " + io::printable(results[i].request.title().str()) + '\n' +
                                  terminalTextOf(results[i], invocation.outputs.empty()) + '\n');
    }
}

void showExamples(const Invocation& invocation, const Streams& streams) {
    const QTemporaryDir scratch;
    const bool keep = !invocation.exampleFolder.empty();
    const auto folder =
        keep ? invocation.exampleFolder : std::filesystem::path(scratch.path().toStdString());
    for (const Analysis& analysis : analyses()) {
        for (const Example& example : analysis.examples) {
            const Request request = requestFor(analysis, example, folder);
            if (keep) {
                streams.out << commandLineOf(request) << '\n';
            } else {
                streams.out << "== " << analysis.title.str() << ": " << example.title.str()
                            << " (synthetic)\n"
                            << terminalTextOf(resultOf(request, invocation, streams), true) << '\n';
            }
        }
    }
}

/// Whether all went well.
bool perform(const Invocation& invocation, const Streams& streams) {
    if (!invocation.language.empty() || std::ranges::any_of(invocation.outputs, isReportFile)) {
        startHeadlessApplication(invocation.language);
    }
    switch (invocation.task) {
        case Invocation::Task::Analyse:
            return analyse(invocation, streams);
        case Invocation::Task::Report:
            report(invocation, streams);
            break;
        case Invocation::Task::Examples:
            showExamples(invocation, streams);
            break;
        default:
            streams.out << (invocation.task == Invocation::Task::Manual ? manualPage()
                                                                        : bashCompletion());
    }
    return true;
}

}  // namespace

int runCommandLine(const std::vector<std::string>& arguments, const Streams& streams,
                   const std::function<int(const Paths&)>& openWindow) {
    try {
        const auto invocation = parseCommandLine(arguments, streams.out);
        if (invocation && invocation->task == Invocation::Task::Window) {
            return openWindow(invocation->files);
        }
        const bool wentWell = !invocation || perform(*invocation, streams);
        if (!streams.out.flush()) {
            throw InputError(tr("Cannot write to standard output."));
        }
        return wentWell ? 0 : 1;
    } catch (const UsageError& error) {
        streams.err << messageLine(error.text()) << messageLine(tr("--help lists the options."));
        return 2;
    } catch (const std::exception&) {
        streams.err << messageLine(currentFailure());
        return 1;
    }
}

}  // namespace tactus::app
