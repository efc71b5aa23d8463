#pragma once

#include <cstddef>
#include <vector>

namespace tactus::sound {

/// At most `count` of the items, evenly spread from the first to the last.
template <class Item>
std::vector<Item> spreadAmong(const std::vector<Item>& items, std::size_t count) {
    if (items.size() <= count) {
        return items;
    }
    std::vector<Item> chosen;
    chosen.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        chosen.push_back(items[i * (items.size() - 1) / (count - 1)]);
    }
    return chosen;
}

}  // namespace tactus::sound
