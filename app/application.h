#pragma once

#include <QStringList>
#include <string>

namespace tactus::app {

/// The codes of the languages that Tactus speaks.
QStringList languageCodes();

/// Switches the words of Tactus and of Qt. A code that Tactus does not speak gives English.
void installLanguage(const QString& code);

/// The code of the words in use.
QString installedLanguage();

/// Starts Qt without a display, for subcommands that draw or translate. Others never pay for it.
/// An empty `language` is English. Throws UsageError for an unknown one.
void startHeadlessApplication(const std::string& language);

}  // namespace tactus::app
