#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace tactus::io {

/// Numbers as the processor that wrote a C3D file stored them. The caller checks the bounds.
class C3dNumbers {
public:
    enum class Processor : char { Intel = 84, Dec = 85, Mips = 86 };

    explicit C3dNumbers(Processor processor) : processor_(processor) {}

    [[nodiscard]] std::uint16_t word(const char* at) const;
    [[nodiscard]] std::int16_t integer(const char* at) const {
        return static_cast<std::int16_t>(word(at));
    }
    [[nodiscard]] float real(const char* at) const;

private:
    Processor processor_;
};

/// The parameter section of a C3D file, by names such as "POINT:LABELS". It keeps views of the
/// file's bytes. Reading stops at the first record that does not fit.
class C3dParameters {
public:
    C3dParameters(std::string_view records, C3dNumbers numbers);

    /// Empty when absent. Integers are read as unsigned, as counts above 32,767 need.
    [[nodiscard]] std::vector<double> numbers(const std::string& name) const;
    /// Continued in NAME2, NAME3 and so on, because one parameter holds at most 255.
    [[nodiscard]] std::vector<std::string> texts(const std::string& name) const;

private:
    struct Parameter {
        int type = 0;  ///< -1 for letters, else the bytes of one number
        std::size_t firstDimension = 1;
        std::string_view data;
    };

    static Parameter parameterIn(std::string_view body);

    C3dNumbers numbers_;
    std::map<std::string, Parameter> parameters_;
};

}  // namespace tactus::io
