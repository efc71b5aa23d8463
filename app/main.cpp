#include <iostream>

#include "app/analyses/registry.h"

int main() {
    for (const auto& analysis : tactus::app::analyses()) {
        std::cout << analysis.command << '\n';
    }
}
