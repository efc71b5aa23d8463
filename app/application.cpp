#include "app/application.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QLoggingCategory>
#include <QTranslator>
#include <array>
#include <clocale>

#include "analysis/core/error.h"

namespace tactus::app {
namespace {

/// Our catalogues have one context (see scripts/translations.py), whichever class asks.
class Translator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override {
        const bool isOurs = context && std::string_view(context).starts_with("tactus");
        return QTranslator::translate(isOurs ? "tactus" : context, source, disambiguation, count);
    }
};

}  // namespace

QStringList languageCodes() {
    return {"en", "de", "es"};
}

void installLanguage(const QString& code) {
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString spoken = languageCodes().contains(code) ? code : "en";
    qApp->setProperty("language", spoken);
    const QString qtFolder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    for (const QString& catalogue : {qtFolder + "/qtbase_" + spoken, ":/i18n/tactus_" + spoken}) {
        auto* translator = new Translator(qApp);
        if (translator->load(catalogue)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

QString installedLanguage() {
    const QVariant code = qApp->property("language");
    return code.isValid() ? code.toString() : "en";
}

void startHeadlessApplication(const std::string& language) {
    const QString code = language.empty() ? "en" : QString::fromStdString(language);
    if (!languageCodes().contains(code)) {
        throw UsageError(tr("--%1 must be one of %2, but is “%3”.")
                             .arg("language")
                             .arg(languageCodes().join(", ").toStdString())
                             .arg(language));
    }
    if (!QCoreApplication::instance()) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        static int count = 1;
        static std::string name = "tactus";
        static std::array<char*, 2> arguments{name.data(), nullptr};
        // In a job with no desktop session, Qt warns that there is none.
        QLoggingCategory::setFilterRules("default.warning=false");
        new QApplication(count, arguments.data());  // main() deletes it.
        QLoggingCategory::setFilterRules({});
        std::setlocale(LC_NUMERIC, "C");  // Qt has just set it from the environment.
    }
    QLocale::setDefault(QLocale(code));
    installLanguage(code);
}

}  // namespace tactus::app
