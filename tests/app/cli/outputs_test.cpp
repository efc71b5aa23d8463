#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <QProcess>
#include <csignal>

#include "tests/app/cli/program.h"
#include "tests/support/bounces.h"
#include "tests/support/suite.h"

namespace tactus::app {

/// A refusal that does not name "absent.csv" came before the input was read.
class OutputsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Program> program;
    std::filesystem::path project = std::filesystem::absolute("app/cli/fixtures/format-1.tactus");

    [[nodiscard]] bool isRefused(const std::vector<std::string>& arguments, int status,
                                 const QString& cause) const {
        return program->run(arguments) == status && program->err.contains(cause) &&
               !program->err.contains("absent.csv");
    }

    static QString reasonOf(int code) {
        return QString::fromStdString(std::generic_category().message(code));
    }

    static int runOnRedirectedInput(const QString& output) {
        QProcess process;
        process.setStandardInputFile("drop.csv");
        process.start(QCoreApplication::applicationDirPath() + "/../tactus",
                      {"impacts", "-", "-o", output});
        return process.waitForFinished() ? process.exitCode() : -1;
    }

private slots:
    void init() {
        program = std::make_unique<Program>();
        Program::write("drop.csv", testing::bounceTable());
    }

    void cleanup() { program.reset(); }

    void theFileBehindStandardInputIsKept() {
        QCOMPARE(runOnRedirectedInput("drop.csv"), 1);
        QCOMPARE(Program::read("drop.csv").toStdString(), testing::bounceTable());
        QCOMPARE(runOnRedirectedInput("events.csv"), 0);
        QVERIFY(std::filesystem::exists("events.csv"));
    }

    void anInputAmongTheOutputsStopsThemAll() {
        QCOMPARE(program->run({"impacts", "drop.csv", "-o", "first.json"}), 0);
        QVERIFY(isRefused({"impacts", "drop.csv", "--settings", "first.json", "-o", "first.json"},
                          1, "one of the inputs"));
        QVERIFY(isRefused({"impacts", "drop.csv", "-o", "new.json", "-o", "drop.csv"}, 1,
                          "one of the inputs"));
        QVERIFY(!std::filesystem::exists("new.json"));
    }

    void twoOutputsMayNotBeOneFile() {
        std::filesystem::create_directory("sub");
        std::filesystem::create_directory_symlink(".", "here");
        std::filesystem::create_symlink("../same.json", "sub/link.json");
        const std::string absolute = std::filesystem::absolute("same.json");
        for (const char* name : {"same.json", "./same.json", "sub/../same.json", "here/same.json",
                                 "sub/link.json", absolute.c_str()}) {
            QVERIFY2(isRefused({"spans", "absent.csv", "-o", "same.json", "--style", name}, 2,
                               "same file"),
                     name);
        }
        QVERIFY(isRefused({"report", project, "-o", "same.json", "-o", "here/same.json"}, 2,
                          "same file"));
        QVERIFY(!std::filesystem::exists("same.json"));
        QCOMPARE(program->run({"impacts", "drop.csv", "-o", "same.json", "-o", "sub/same.json"}),
                 0);
    }

    void aMissingFolderIsReportedBeforeTheWork() {
        const QString missing = reasonOf(ENOENT);
        QVERIFY(isRefused({"impacts", "absent.csv", "-o", "no/a.pdf"}, 1, missing));
        QVERIFY(isRefused({"impacts", "absent.csv", "drop.csv", "-o", "no/a.csv"}, 1, missing));
        QVERIFY(isRefused({"spans", "absent.csv", "--style", "no/a.json"}, 1, missing));
        QVERIFY(isRefused({"report", "absent.csv", "-o", "no/a.html"}, 1, missing));
        QVERIFY(isRefused({"sync", "absent.csv", "--export-aligned", "drop.csv/aligned"}, 1,
                          reasonOf(ENOTDIR)));
    }

    void theChecksLeaveNothingBehind() {
        program->run({"sync", "absent.csv", "--export-aligned", "new/aligned", "-o", "a.json"});
        QVERIFY2(!program->err.contains("Cannot write"), qPrintable(program->err));
        QCOMPARE(std::ranges::distance(std::filesystem::directory_iterator(".")), 1);
    }

    void aReadOnlyFolderIsReportedBeforeTheWork() {
        QCOMPARE(chmod(".", 0555), 0);
        // Root may write anywhere.
        constexpr uid_t nobody = 65534;
        const uid_t user = geteuid();
        QCOMPARE(seteuid(user == 0 ? nobody : user), 0);
        const bool refused =
            isRefused({"impacts", "absent.csv", "-o", "a.json"}, 1, reasonOf(EACCES)) &&
            isRefused({"sync", "absent.csv", "--export-aligned", "new"}, 1, reasonOf(EACCES));
        QCOMPARE(seteuid(user), 0);
        QCOMPARE(chmod(".", S_IRWXU), 0);
        QVERIFY2(refused, qPrintable(program->err));
    }

    /// A limit on this process's files stands in for the disk.
    void aFullDiskGivesTheSystemsReason() {
        Program::write("second.csv", testing::bounceTable());
        for (const std::vector<std::string>& arguments :
             {std::vector<std::string>{"impacts", "drop.csv", "-o", "a.json"},
              {"impacts", "drop.csv", "-o", "a.csv"},
              {"impacts", "drop.csv", "-o", "a.html"},
              {"impacts", "drop.csv", "-o", "a.pdf"},
              {"impacts", "drop.csv", "second.csv", "-o", "all.csv"}}) {
            Program::write(arguments.back(), "old");
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit full{100, usual.rlim_max};
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &full);
            const bool refused = isRefused(arguments, 1, reasonOf(EFBIG));
            setrlimit(RLIMIT_FSIZE, &usual);
            std::signal(SIGXFSZ, handler);
            QVERIFY2(refused, qPrintable(program->err));
            QCOMPARE(Program::read(arguments.back()), "old");
        }
    }

    void aPipeIsWrittenIntoAndNotReplaced() {
        QCOMPARE(mkfifo("pipe.csv", S_IRWXU), 0);
        QFile reader;
        QVERIFY(reader.open(open("pipe.csv", O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly,
                            QFile::AutoCloseHandle));
        QCOMPARE(program->run({"impacts", "drop.csv", "-o", "pipe.csv", "-o", "file.csv"}), 0);
        QCOMPARE(QString(reader.readAll()), Program::read("file.csv"));
        QVERIFY(std::filesystem::is_fifo("pipe.csv"));
    }
};

TACTUS_SUITE(OutputsTest)

}  // namespace tactus::app

#include "outputs_test.moc"
