#include "io/table/table_text.h"

#include <QString>
#include <QStringDecoder>
#include <algorithm>

#include "io/table/limits.h"

namespace tactus::io {

TableText::TableText(std::filesystem::path file)
    : file_(std::move(file)), size_(checkedFileSize(file_, largestTable)) {
    constexpr std::size_t glance = 4096;
    std::string start = readFilePart(file_, 0, glance);
    const auto marked = QStringConverter::encodingForData(start);
    const auto encoding = marked.value_or(QStringConverter::Utf8);
    // Text from a fixed-width export has a stray NUL; binary headers are full of them.
    constexpr std::ptrdiff_t mostNuls = 3;
    if (!marked && std::ranges::count(start, '\0') > mostNuls) {
        throw InputError(file_, tr("This is not a table in UTF-8 or UTF-16 text, xlsx or JSON."));
    }
    const auto hasOldMacLineEnds = [](const std::string& text) {
        return text.find('\n') == std::string::npos && text.find('\r') < text.size() - 1;
    };
    if (encoding == QStringConverter::Utf8 && !hasOldMacLineEnds(start)) {
        markSize_ = marked ? std::string_view("\uFEFF").size() : 0;
        size_ -= markSize_;
        return;
    }
    const std::string bytes = readFile(file_, largestHeldText);
    std::string text =
        QString(QStringDecoder(encoding).decode(QByteArrayView(bytes))).toStdString();
    if (hasOldMacLineEnds(text.substr(0, glance))) {
        std::ranges::replace(text, '\r', '\n');
    }
    held_ = std::make_shared<const std::string>(std::move(text));
    size_ = held_->size();
}

TableText::TableText(std::filesystem::path file, std::string text, Stated stated)
    : file_(std::move(file)),
      stated_(std::move(stated)),
      held_(std::make_shared<const std::string>(std::move(text))),
      size_(held_->size()) {}

std::string TableText::part(std::size_t offset, std::size_t count) const {
    count = std::min(count, size_ - offset);
    std::string text =
        held_ ? held_->substr(offset, count) : readFilePart(file_, markSize_ + offset, count);
    if (text.size() < count) {
        throw InputError(file_, tr("The file changed while it was being read."));
    }
    return text;
}

}  // namespace tactus::io
