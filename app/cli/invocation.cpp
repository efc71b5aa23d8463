#include "app/cli/invocation.h"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "analysis/core/error.h"
#include "app/analyses/registry.h"
#include "app/run/requests.h"
#include "io/version.h"

namespace tactus::app {
namespace {

using Kind = Setting::Kind;
using Task = Invocation::Task;

/// An option with one value, which may be repeated; `take` gets each in turn.
CLI::Option* addValueOption(CLI::App& command, const std::string& names, const std::string& form,
                            const std::string& help,
                            const std::function<void(const std::string&)>& take) {
    const auto takeAll = [take](const CLI::results_t& values) {
        std::ranges::for_each(values, take);
        return true;
    };
    return command.add_option(names, takeAll, help)->type_name(form)->take_all();
}

void addOperands(CLI::App& command, Invocation& invocation, const std::string& name,
                 const std::string& help) {
    addValueOption(command, name, "", help,
                   [&](const std::string& file) { invocation.files.emplace_back(file); })
        ->expected(-1)
        ->allow_extra_args();
}

std::string formOf(const Setting& setting) {
    if (!setting.placeholder.empty()) {
        return setting.placeholder;
    }
    std::string choices;
    for (const auto& choice : setting.choices) {
        choices += (choices.empty() ? "" : "|") + choice.value;
    }
    switch (setting.kind) {
        case Kind::Choice:
            return choices;
        case Kind::Number:
        case Kind::Integer:
            return "N";
        case Kind::File:
            return "FILE";
        case Kind::Assignments:
            return "NAME=VALUE";
        default:
            return "TEXT";
    }
}

std::string helpOf(const Setting& setting) {
    std::string help = setting.help.str();
    if (!setting.unit.empty()) {
        help += fmt::format(" In {}.", setting.unit);
    }
    const auto initial = wordsOf(setting.initial);
    if (setting.kind != Kind::Flag && !initial.empty() && !initial.front().empty()) {
        help += fmt::format(" Default: {}.", fmt::join(initial, ", "));
    }
    return help;
}

void addSetting(CLI::App& command, const Setting& setting, Settings& given) {
    const std::string option = "--" + setting.name;
    if (setting.kind == Kind::Flag) {
        command.add_flag_function(
            option, [&](std::int64_t count) { given.set(setting.name, count > 0); },
            helpOf(setting));
        return;
    }
    addValueOption(command, option, formOf(setting), helpOf(setting), [&](const std::string& word) {
        if (setting.kind == Kind::Number || setting.kind == Kind::Integer) {
            given.set(setting.name, parseSettingNumber(word, setting.name));
        } else if (setting.kind == Kind::List || setting.kind == Kind::Assignments) {
            given.append(setting.name, word);
        } else {
            given.set(setting.name, word);
        }
    });
}

CLI::App& addCommand(CLI::App& program, Invocation& invocation, Task task, const std::string& name,
                     const std::string& help) {
    return *program.add_subcommand(name, help)
                ->preparse_callback([&invocation, task, name](std::size_t) {
                    invocation.task = task;
                    invocation.analysis = findAnalysis(name);
                });
}

void addOutputOptions(CLI::App& command, Invocation& invocation, const std::string& kinds) {
    command.add_flag("--json", invocation.json, "Print JSON in place of tables.");
    addValueOption(command, "-o,--output", "FILE",
                   "Write the kind of file that the extension names: " + kinds + ".",
                   [&](const std::string& file) { invocation.outputs.emplace_back(file); });
    addValueOption(command, "--language", "en|de|es", "The language of tables and reports.",
                   [&](const std::string& code) { invocation.language = code; });
}

void addAnalysis(CLI::App& program, Invocation& invocation, const Analysis& analysis) {
    CLI::App& command =
        addCommand(program, invocation, Task::Analyse, analysis.command, analysis.summary.str());
    addOperands(command, invocation, "FILE", "Files or folders; - reads standard input.");
    for (const Setting& setting : analysis.settings) {
        addSetting(command, setting, invocation.settings);
    }
    std::string kinds = "json, csv, html, pdf";
    for (const Export& kind : analysis.exports) {
        const auto take = [&](const std::string& path) {
            invocation.exports.emplace_back(&kind, path);
        };
        if (kind.kind == Export::Kind::Extension) {
            kinds += kind.name == "csv" ? "" : ", " + kind.name;
        } else if (kind.kind == Export::Kind::Printed) {
            command.add_flag_callback(
                "--" + kind.name, [take] { take(""); }, "Print: " + kind.label.str());
        } else {
            addValueOption(command, "--" + kind.name,
                           kind.kind == Export::Kind::Folder ? "DIR" : "FILE",
                           "Write: " + kind.label.str(), take);
        }
    }
    if (analysis.follow) {
        command.add_flag("--follow", invocation.follow,
                         "Read rows from standard input and answer as they arrive.");
    }
    addOutputOptions(command, invocation, kinds);
    addValueOption(command, "--settings", "FILE",
                   "Start from a preset, or from the settings of an earlier result.",
                   [&](const std::string& file) { invocation.preset = file; });
    command.add_option("-j,--jobs", invocation.jobs, "Threads to use. Default: every core.")
        ->type_name("N")
        ->check(CLI::Range(1, 1024).description(""));
    command.add_flag("--skip-done", invocation.skipDone,
                     "With many files and -o: keep the results of an earlier run.");
}

std::unique_ptr<CLI::App> programFor(Invocation& invocation) {
    auto program = std::make_unique<CLI::App>(
        "A workbench for contact events. Without a subcommand, it opens the window.", "tactus");
    program->set_version_flag("--version", std::string("tactus ") + io::productVersion());
    program->require_subcommand(0, 1);
    for (const Analysis& analysis : analyses()) {
        addAnalysis(*program, invocation, analysis);
    }
    CLI::App& report = addCommand(*program, invocation, Task::Report, "report",
                                  "Everything that a saved project shows.");
    addOperands(report, invocation, "PROJECT", "A .tactus file.");
    addOutputOptions(report, invocation, "json, html, pdf");

    CLI::App& examples = addCommand(*program, invocation, Task::Examples, "examples",
                                    "Analyse the synthetic examples.");
    addValueOption(examples, "--write", "DIR", "Write their files, and list a command for each.",
                   [&](const std::string& folder) { invocation.exampleFolder = folder; });
    addCommand(*program, invocation, Task::Manual, "manual", "Print the manual page.");
    addCommand(*program, invocation, Task::Completion, "completion", "Print Bash completion.");
    addOperands(*program, invocation, "FILE", "Data files or a project to open in the window.");
    return program;
}

}  // namespace

std::optional<Invocation> parseCommandLine(std::vector<std::string> arguments, std::ostream& out) {
    Invocation invocation;
    const auto program = programFor(invocation);
    std::ranges::reverse(arguments);  // CLI11 takes them from the back.
    try {
        program->parse(arguments);
    } catch (const CLI::Success& request) {
        program->exit(request, out, out);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw UsageError(Text::verbatim(error.what()));
    }
    return invocation;
}

std::vector<CommandHelp> commandHelp() {
    Invocation unused;
    const auto program = programFor(unused);
    std::vector<CommandHelp> commands;
    for (const CLI::App* command : std::as_const(*program).get_subcommands({})) {
        CommandHelp help{.name = command->get_name(), .description = command->get_description()};
        for (const CLI::Option* option : command->get_options()) {
            CommandHelp::Option entry{.description = option->get_description()};
            for (const auto& name : option->get_snames()) {
                entry.names.push_back("-" + name);
            }
            for (const auto& name : option->get_lnames()) {
                entry.names.push_back("--" + name);
            }
            if (option->get_expected_min() > 0) {
                entry.value = entry.names.empty() ? option->get_name() : option->get_type_name();
            }
            help.options.push_back(std::move(entry));
        }
        commands.push_back(std::move(help));
    }
    return commands;
}

}  // namespace tactus::app
