#pragma once

#include <string_view>

#include "analysis/core/series.h"

namespace tactus::io {

inline constexpr double secondsPerDay = 86'400;

/// How one column writes its numbers.
struct CellStyle {
    char decimalMark = '.';
    bool hasThousands = false;  ///< the other mark is known to group digits
    double timecodeRate = 100;  ///< of the last field of h:mm:ss:ff
    double firstDay = 0;        ///< dates count from here, since 1970, to keep their microseconds
};

struct CellValue {
    enum class Kind : char {
        Number,
        Clock,     ///< [h:]mm:ss.f, in seconds
        Timecode,  ///< h:mm:ss:ff, in seconds
        Date,      ///< ISO 8601 with a time, in seconds
        TwoWays,   ///< such as 1,234 where the column's mark is a point
        Gap,
        Word,
    };

    Kind kind = Kind::Word;
    double value = missing;

    [[nodiscard]] bool isNumeric() const { return kind != Kind::Gap && kind != Kind::Word; }
};

CellValue readCell(std::string_view cell, const CellStyle& style = {});

/// The mark that is surely this number's decimal one, as in 0,5 or 1,234.5; 0 for 12 or 1,234.
char decimalMarkOf(std::string_view number);

/// Such as #N/A or #DIV/0!, in any of a spreadsheet's languages.
bool isSpreadsheetError(std::string_view cell);

}  // namespace tactus::io
