#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "analysis/core/series.h"
#include "analysis/core/text.h"

namespace tactus {

/// The value of a setting; monostate means "not given".
using Value = std::variant<std::monostate, bool, double, std::string, std::vector<std::string>>;

/// Values by name. An analysis receives them complete: checked, and with defaults filled in.
class Settings {
public:
    [[nodiscard]] const Value& value(const std::string& name) const;
    [[nodiscard]] bool has(const std::string& name) const { return value(name).index() != 0; }
    [[nodiscard]] bool flag(const std::string& name) const;
    /// For a number that has a default.
    [[nodiscard]] double number(const std::string& name) const;
    [[nodiscard]] std::optional<double> optionalNumber(const std::string& name) const;
    /// A choice, a text or a path; empty when not given.
    [[nodiscard]] std::string text(const std::string& name) const;
    [[nodiscard]] std::vector<std::string> list(const std::string& name) const;
    /// The numbers of a text such as "0,1" or of a list. Throws UsageError on anything else.
    [[nodiscard]] std::vector<double> numbers(const std::string& name) const;
    /// The NAME=VALUE entries of a list. Throws UsageError on anything else.
    [[nodiscard]] std::map<std::string, std::string> assignments(const std::string& name) const;
    [[nodiscard]] std::map<std::string, double> numberAssignments(const std::string& name) const;

    /// Setting monostate removes the value.
    void set(const std::string& name, Value value);
    void append(const std::string& name, std::string entry);
    /// Just these values: the key of a cached stage.
    [[nodiscard]] Settings only(const std::vector<std::string>& names) const;
    /// These values and those of `more`, which win.
    [[nodiscard]] Settings with(const Settings& more) const;

    [[nodiscard]] const std::map<std::string, Value>& values() const { return values_; }
    bool operator==(const Settings&) const = default;

private:
    std::map<std::string, Value> values_;
};

/// A finite number written with a decimal point. Throws UsageError, naming `option`.
double parseSettingNumber(const std::string& text, const std::string& option);

/// The one declaration of a setting. Its option (--name), its control, its place in projects and
/// presets and its record in a result all come from here.
struct Setting {
    enum class Kind : char {
        Flag,
        Number,
        Integer,
        Choice,
        Text,
        File,         ///< a further input: hashed, watched, and relative in a project
        List,         ///< a repeatable option
        Assignments,  ///< a repeatable NAME=VALUE option, edited as a table
    };
    /// The heading that the control stands under. Presets keep Method and Advanced alone.
    enum class Section : char { Method, Advanced, Scene, Import, Corrections };
    struct Choice {
        std::string value;
        Text label;
    };

    std::string name;
    Kind kind = Kind::Number;
    Text label;
    Text help;  ///< what it does to the result
    Value initial;
    std::string unit;
    Range allowed;                ///< numbers outside are refused
    std::optional<Range> slider;  ///< a number with this gets a slider
    bool logarithmic = false;     ///< of the slider
    std::vector<Choice> choices;
    std::string placeholder;  ///< the form of a text, such as "X,Y[,Z]"
    Section section = Section::Method;
    /// The control is hidden while this says no.
    std::function<bool(const Settings&)> applies;
};

/// `given` with every default filled in. Throws UsageError on an unknown name or a bad value.
Settings completed(const Settings& given, const std::vector<Setting>& declared);

}  // namespace tactus
