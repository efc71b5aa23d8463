#pragma once

#include <QTemporaryDir>
#include <fstream>
#include <sstream>

#include "app/cli/commands.h"
#include "io/output_file.h"

namespace tactus::app {

/// Runs the command line in a scratch folder, which is the working directory meanwhile.
class Program {
public:
    Program() { std::filesystem::current_path(folder_.path().toStdString()); }
    ~Program() { std::filesystem::current_path(former_); }

    int run(const std::vector<std::string>& arguments, const std::string& input = {}) {
        std::istringstream in(input);
        std::ostringstream outStream;
        std::ostringstream errStream;
        const int status =
            runCommandLine(arguments, {in, outStream, errStream}, [](const Paths&) { return -1; });
        out = QString::fromStdString(outStream.str());
        err = QString::fromStdString(errStream.str());
        return status;
    }

    static void write(const std::filesystem::path& file, const std::string& content) {
        std::filesystem::create_directories(std::filesystem::absolute(file).parent_path());
        io::writeFile(file, {}, content);
    }

    static QString read(const std::filesystem::path& file) {
        return QString::fromStdString((std::ostringstream() << std::ifstream(file).rdbuf()).str());
    }

    QString out;
    QString err;

private:
    std::filesystem::path former_ = std::filesystem::current_path();
    QTemporaryDir folder_;
};

}  // namespace tactus::app
