#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <QTemporaryDir>
#include <csignal>
#include <nlohmann/json.hpp>

#include "analysis/core/error.h"
#include "io/json_file.h"
#include "io/output_file.h"
#include "tests/support/suite.h"

namespace tactus {

class FilesTest : public QObject {
    Q_OBJECT

    static bool isRefused(const std::function<void()>& action, std::string_view cause) {
        try {
            action();
        } catch (const InputError& error) {
            return error.namesFile() &&
                   std::string_view(error.what()).find(cause) != std::string_view::npos;
        }
        return false;
    }

    [[nodiscard]] bool oldFileIsWholeAndAlone() const {
        return io::readFile(old_, io::mebibyte) == "old" &&
               std::ranges::distance(std::filesystem::directory_iterator(folder_)) == 1;
    }

    std::unique_ptr<QTemporaryDir> temporary_;
    std::filesystem::path folder_;
    std::filesystem::path old_;

private slots:
    void init() {
        temporary_ = std::make_unique<QTemporaryDir>();
        folder_ = temporary_->path().toStdString();
        old_ = folder_ / "old.csv";
        io::writeFile(old_, {}, "old");
    }

    void readsOnlyOrdinaryFilesWithinTheLimit() {
        QCOMPARE(io::readFilePart(old_, 1, 10), "ld");
        QCOMPARE(io::readFilePart(old_, 5, 10), "");
        QVERIFY(isRefused([&] { io::readFile(old_, 2); }, "limit"));
        QVERIFY(isRefused([&] { io::readFile(folder_, 9); }, "folder"));
        QVERIFY(isRefused([&] { io::readFile(folder_ / "absent", 9); }, "no such file"));
        QCOMPARE(mkfifo((folder_ / "pipe").c_str(), S_IRWXU), 0);
        QVERIFY(isRefused([&] { io::readFile(folder_ / "pipe", 9); }, "a pipe or a device"));
    }

    void jsonFaultsHaveTheirLine() {
        QVERIFY(isRefused([] { io::parseJson("{\n\"a\": 1,\n\"b\" 2}", "f"); }, "line 3"));
        QVERIFY(isRefused([] { io::parseJson("[1e999]", "f"); }, "not valid JSON"));
        QVERIFY(isRefused([] { io::parseJson("\n" + std::string(65, '['), "f"); },
                          "line 2: The JSON is nested"));
        const std::string brackets = "\\\"" + std::string(99, '[');
        QCOMPARE(io::parseJson('"' + brackets + '"', "f").get<std::string>(), brackets.substr(1));
    }

    void neverWritesOverAnInput() {
        const auto write = [&](const std::filesystem::path& target) {
            io::writeFile(target, {old_}, "new");
        };
        QVERIFY(isRefused([&] { write(folder_ / "." / "old.csv"); }, "one of the inputs"));
        const QTemporaryDir elsewhere;
        const std::filesystem::path link = elsewhere.filePath("link").toStdString();
        std::filesystem::create_symlink(old_, link);
        QVERIFY(isRefused([&] { write(link); }, "one of the inputs"));
        QVERIFY(oldFileIsWholeAndAlone());
    }

    /// A limit on this process's files stands in for the disk. The small size fails only when
    /// Qt's buffer is flushed.
    void aFullDiskLeavesTheOldFile() {
        for (const std::size_t size : {std::size_t{200}, io::mebibyte}) {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit full{100, usual.rlim_max};
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &full);
            const bool refused =
                isRefused([&] { io::writeFile(old_, {}, std::string(size, 'n')); }, "Cannot write");
            setrlimit(RLIMIT_FSIZE, &usual);
            std::signal(SIGXFSZ, handler);
            QVERIFY(refused);
            QVERIFY(oldFileIsWholeAndAlone());
        }
    }

    void aReadOnlyFolderLeavesTheOldFile() {
        QCOMPARE(chmod(old_.c_str(), 0666), 0);
        QCOMPARE(chmod(folder_.c_str(), 0555), 0);
        // Root may write anywhere.
        constexpr uid_t nobody = 65534;
        const uid_t user = geteuid();
        QCOMPARE(seteuid(user == 0 ? nobody : user), 0);
        const bool refused = isRefused([&] { io::writeFile(old_, {}, "new"); }, "Cannot write");
        QCOMPARE(seteuid(user), 0);
        QCOMPARE(chmod(folder_.c_str(), S_IRWXU), 0);
        QVERIFY(refused);
        QVERIFY(oldFileIsWholeAndAlone());
    }

    void aCancelledExportLeavesTheOldFile() {
        const auto cancelled = [](QIODevice& file) {
            file.write("half");
            throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, io::writeFile(old_, {}, cancelled));
        QVERIFY(oldFileIsWholeAndAlone());
    }
};

TACTUS_SUITE(FilesTest)

}  // namespace tactus

#include "files_test.moc"
