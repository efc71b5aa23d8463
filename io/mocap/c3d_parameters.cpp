#include "io/mocap/c3d_parameters.h"

#include <bit>
#include <cstdlib>
#include <tuple>

#include "io/mocap/formats.h"

namespace tactus::io {

std::uint16_t C3dNumbers::word(const char* at) const {
    const unsigned first = static_cast<unsigned char>(at[0]);
    const unsigned second = static_cast<unsigned char>(at[1]);
    return processor_ == Processor::Mips ? first << 8U | second : second << 8U | first;
}

float C3dNumbers::real(const char* at) const {
    const std::uint32_t first = word(at);
    const std::uint32_t second = word(at + 2);
    if (processor_ == Processor::Intel) {
        return std::bit_cast<float>(second << 16U | first);
    }
    const auto value = std::bit_cast<float>(first << 16U | second);
    // DEC's F format has the same fields as IEEE's, with an exponent that is larger by two.
    return processor_ == Processor::Dec ? value / 4 : value;
}

C3dParameters::Parameter C3dParameters::parameterIn(std::string_view body) {
    if (body.size() < 2) {
        return {};
    }
    Parameter parameter{.type = static_cast<std::int8_t>(body[0])};
    const std::string_view dimensions = body.substr(2, static_cast<unsigned char>(body[1]));
    const std::string_view rest = body.substr(2 + dimensions.size());
    std::size_t bytes = std::abs(parameter.type);
    for (const unsigned char dimension : dimensions) {
        bytes = std::min(bytes * dimension, rest.size());
    }
    if (!dimensions.empty()) {
        parameter.firstDimension = static_cast<unsigned char>(dimensions.front());
    }
    parameter.data = rest.substr(0, bytes);
    return parameter;
}

C3dParameters::C3dParameters(std::string_view records, C3dNumbers numbers) : numbers_(numbers) {
    std::map<int, std::string> groups;
    std::vector<std::tuple<int, std::string, Parameter>> found;
    // A record is: the name's length, the group's number, the name, a link to the next, a body.
    while (records.size() > 2) {
        const std::size_t letters = std::abs(static_cast<std::int8_t>(records[0]));
        const int group =
            static_cast<std::int8_t>(records[1]);  // NOLINT(bugprone-signed-char-misuse)
        const std::size_t linkAt = 2 + letters;
        if (letters == 0 || linkAt + 2 > records.size()) {
            break;
        }
        const std::string name = lowerCase(withoutPadding(records.substr(2, letters)));
        if (group < 0) {
            groups[-group] = name;
        } else {
            found.emplace_back(group, name, parameterIn(records.substr(linkAt + 2)));
        }
        const std::size_t link = numbers.word(&records[linkAt]);
        if (link == 0 || linkAt + link > records.size()) {
            break;
        }
        records.remove_prefix(linkAt + link);
    }
    for (const auto& [group, name, parameter] : found) {
        parameters_.emplace(groups[group] + ":" + name, parameter);
    }
}

std::vector<double> C3dParameters::numbers(const std::string& name) const {
    const auto found = parameters_.find(lowerCase(name));
    std::vector<double> values;
    if (found == parameters_.end() || (found->second.type != 2 && found->second.type != 4)) {
        return values;
    }
    const auto& [size, firstDimension, data] = found->second;
    for (std::size_t at = 0; at + size <= data.size(); at += size) {
        values.push_back(size == 2 ? numbers_.word(&data[at]) : numbers_.real(&data[at]));
    }
    return values;
}

std::vector<std::string> C3dParameters::texts(const std::string& name) const {
    std::vector<std::string> values;
    for (int part = 1; values.size() < maxCapturePoints; ++part) {
        const auto found =
            parameters_.find(lowerCase(name) + (part > 1 ? std::to_string(part) : ""));
        if (found == parameters_.end() || found->second.type != -1) {
            break;
        }
        const auto& [type, letters, data] = found->second;
        for (std::size_t at = 0; letters > 0 && at < data.size(); at += letters) {
            values.emplace_back(withoutPadding(data.substr(at, letters)));
        }
    }
    return values;
}

}  // namespace tactus::io
