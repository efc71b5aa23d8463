#include "app/cli/manual.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/cli/invocation.h"
#include "io/version.h"

namespace tactus::app {
namespace {

std::string roffText(const std::string& text) {
    std::string escaped = "\\&";
    for (const char character : text) {
        escaped += character == '-' || character == '\\' ? "\\" : "";
        escaped += character;
    }
    return escaped;
}

}  // namespace

std::string manualPage() {
    std::string page = fmt::format(R"(.\" -*- coding: UTF-8 -*-
.TH TACTUS 1 "" "Tactus {}"
.SH NAME
tactus \- a workbench for contact events
.SH SYNOPSIS
.B tactus
[FILE... | PROJECT.tactus]
.br
.B tactus
SUBCOMMAND [OPTION...] FILE...
.SH DESCRIPTION
Tactus opens trajectories, motion capture and recordings from several devices, and shows when
things touched. Without a subcommand it opens its window. Subcommands need no display.
.SH SUBCOMMANDS
)",
                                   io::productVersion());
    for (const CommandHelp& command : commandHelp()) {
        page += fmt::format(".SS {}\n{}\n", command.name, roffText(command.description));
        for (const auto& option : command.options) {
            page += fmt::format(".TP\n\\fB{}\\fR {}\n{}\n",
                                roffText(fmt::format("{}", fmt::join(option.names, ", "))),
                                roffText(option.value), roffText(option.description));
        }
    }
    return page +
           ".SH EXIT STATUS\n0 when done, whatever the verdict; 1 for bad input; 2 for bad "
           "usage.\n";
}

std::string bashCompletion() {
    std::string names;
    std::string cases;
    for (const CommandHelp& command : commandHelp()) {
        names += command.name + ' ';
        std::string options;
        for (const auto& option : command.options) {
            options += fmt::format("{} ", fmt::join(option.names, " "));
            if (!option.names.empty() && option.value.find('|') != std::string::npos) {
                std::string choices = option.value;
                std::ranges::replace(choices, '|', ' ');
                cases += fmt::format("    {}:{}:*) words='{}' ;;\n", command.name,
                                     option.names.back(), choices);
            }
        }
        cases += fmt::format("    {}:*:-*) words='{}' ;;\n", command.name, options);
    }
    return fmt::format(R"(_tactus() {{
    local words=
    case ${{COMP_WORDS[1]}}:$3:$2 in
{}    esac
    ((COMP_CWORD == 1)) && words='{}--help --version'
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _tactus tactus
)",
                       cases, names);
}

}  // namespace tactus::app
