#include "app/analyses/long_lists.h"

#include <nlohmann/json.hpp>

namespace tactus::app {

Json withLongLists(Json document, const Outcome& outcome) {
    const std::vector<LongList> lists = outcome.longLists();
    // Growing an ordered object copies its values.
    document.get_ref<Json::object_t&>().reserve(document.size() + lists.size());
    for (const LongList& list : lists) {
        Json::array_t elements(list.size);
        for (std::size_t i = 0; i < list.size; ++i) {
            elements[i] = list.elementAt(i);
        }
        document[list.key] = std::move(elements);
    }
    return document;
}

}  // namespace tactus::app
