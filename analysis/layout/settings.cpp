#include "analysis/layout/settings.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <sstream>

#include "analysis/core/error.h"

namespace tactus {
namespace {

template <class Type>
Type heldOrEmpty(const Value& value) {
    const auto* held = std::get_if<Type>(&value);
    return held ? *held : Type();
}

bool hasTypeOf(const Value& value, Setting::Kind kind) {
    switch (kind) {
        case Setting::Kind::Flag:
            return std::holds_alternative<bool>(value);
        case Setting::Kind::Number:
        case Setting::Kind::Integer:
            return std::holds_alternative<double>(value);
        case Setting::Kind::List:
        case Setting::Kind::Assignments:
            return std::holds_alternative<std::vector<std::string>>(value);
        default:
            return std::holds_alternative<std::string>(value);
    }
}

void checkNumber(double number, const Setting& setting) {
    if (!std::isfinite(number) || !setting.allowed.contains(number)) {
        throw UsageError(tr("--%1 must lie between %2 and %3, but is %4.")
                             .arg(setting.name)
                             .arg(setting.allowed.from)
                             .arg(setting.allowed.to)
                             .arg(number));
    }
    if (setting.kind == Setting::Kind::Integer && number != std::round(number)) {
        throw UsageError(tr("--%1 must be a whole number.").arg(setting.name));
    }
}

void checkChoice(const std::string& choice, const Setting& setting) {
    std::vector<Text> offered;
    for (const auto& each : setting.choices) {
        if (each.value == choice) {
            return;
        }
        offered.push_back(Text::verbatim(each.value));
    }
    throw UsageError(tr("--%1 must be one of %2, but is “%3”.")
                         .arg(setting.name)
                         .arg(Text::joined(offered))
                         .arg(choice));
}

}  // namespace

const Value& Settings::value(const std::string& name) const {
    static const Value notGiven;
    const auto found = values_.find(name);
    return found == values_.end() ? notGiven : found->second;
}

bool Settings::flag(const std::string& name) const {
    return heldOrEmpty<bool>(value(name));
}

double Settings::number(const std::string& name) const {
    return std::get<double>(value(name));
}

std::optional<double> Settings::optionalNumber(const std::string& name) const {
    return has(name) ? std::optional(number(name)) : std::nullopt;
}

std::string Settings::text(const std::string& name) const {
    return heldOrEmpty<std::string>(value(name));
}

std::vector<std::string> Settings::list(const std::string& name) const {
    return heldOrEmpty<std::vector<std::string>>(value(name));
}

std::vector<double> Settings::numbers(const std::string& name) const {
    auto entries = list(name);
    entries.push_back(text(name));
    std::vector<double> result;
    for (const auto& entry : entries) {
        std::istringstream parts(entry);
        for (std::string part; std::getline(parts, part, ',');) {
            result.push_back(parseSettingNumber(part, name));
        }
    }
    return result;
}

std::map<std::string, std::string> Settings::assignments(const std::string& name) const {
    std::map<std::string, std::string> result;
    for (const auto& entry : list(name)) {
        const auto sign = entry.rfind('=');
        if (sign == std::string::npos) {
            throw UsageError(tr("--%1 takes NAME=VALUE, but got “%2”.").arg(name).arg(entry));
        }
        result[entry.substr(0, sign)] = entry.substr(sign + 1);
    }
    return result;
}

std::map<std::string, double> Settings::numberAssignments(const std::string& name) const {
    std::map<std::string, double> result;
    for (const auto& [key, text] : assignments(name)) {
        result[key] = parseSettingNumber(text, name);
    }
    return result;
}

void Settings::set(const std::string& name, Value value) {
    if (value.index() == 0) {
        values_.erase(name);
    } else {
        values_[name] = std::move(value);
    }
}

void Settings::append(const std::string& name, std::string entry) {
    auto entries = list(name);
    entries.push_back(std::move(entry));
    set(name, std::move(entries));
}

Settings Settings::with(const Settings& more) const {
    Settings both = more;
    both.values_.insert(values_.begin(), values_.end());
    return both;
}

Settings Settings::only(const std::vector<std::string>& names) const {
    Settings result;
    for (const auto& name : names) {
        result.set(name, value(name));
    }
    return result;
}

double parseSettingNumber(const std::string& text, const std::string& option) {
    const char* first = text.data() + std::min(text.find_first_not_of(" +"), text.size());
    const char* last = std::max(first, text.data() + (text.find_last_not_of(' ') + 1));
    double number = 0;
    const auto [end, failure] = std::from_chars(first, last, number);
    if (failure != std::errc() || end != last || !std::isfinite(number)) {
        throw UsageError(tr("--%1 needs a number, but got “%2”.").arg(option).arg(text));
    }
    return number;
}

Settings completed(const Settings& given, const std::vector<Setting>& declared) {
    Settings result;
    for (const Setting& setting : declared) {
        result.set(setting.name, setting.initial);
    }
    for (const auto& [name, value] : given.values()) {
        const auto setting = std::ranges::find(declared, name, &Setting::name);
        if (setting == declared.end()) {
            throw UsageError(tr("There is no setting named “%1”.").arg(name));
        }
        if (!hasTypeOf(value, setting->kind)) {
            throw UsageError(tr("The setting “%1” has the wrong kind of value.").arg(name));
        }
        if (const auto* number = std::get_if<double>(&value)) {
            checkNumber(*number, *setting);
        } else if (setting->kind == Setting::Kind::Choice) {
            checkChoice(std::get<std::string>(value), *setting);
        }
        result.set(name, value);
    }
    return result;
}

}  // namespace tactus
