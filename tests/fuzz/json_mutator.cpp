// Changed bytes seldom leave JSON whole, so most mutations of a document replace some of its values.

#include "minipong/game/random.hpp"

#include "fuzzing.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t maxSize);

namespace {

using nlohmann::json;

std::vector<json*> valuesIn(json& document) {
    std::vector<json*> values{&document};
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (values[index]->is_structured()) {
            for (json& value : *values[index]) {
                values.push_back(&value);
            }
        }
    }
    return values;
}

void mutate(json& value, const json& other, minipong::game::Random& random) {
    const json extremes =
        json::parse(R"([0, 1, -1, 2, 0.001, 0.5, 10, 45, 90, 100, 300, 1000, 8192, 50000, -50000, 2147483647,
        9223372036854775807, 1e-300, 1e300, true, false, null, "", [], {}, {"min": 0, "max": 9000}])");
    if (value.is_string() && random.chance(0.8)) {
        std::string text = value;
        const std::size_t size = text.size();
        text.resize(2 * size + 8);
        text.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), size, text.size()));
        value = text;
    } else if (value.is_number_float() && random.chance(0.4)) {
        value = value.get<double>() * random.within({0, 4});
    } else if (value.is_array() && !value.empty() && random.chance(0.7)) {
        value.push_back(json(value[random.below(static_cast<int>(value.size()))]));
    } else {
        value = random.chance(0.2) ? other : extremes[random.below(static_cast<int>(extremes.size()))];
    }
}

} // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t maxSize,
                                               unsigned seed) {
    minipong::game::Random random{seed};
    json document = json::parse(bytes, bytes + size, nullptr, false, true);
    if (!document.is_object() || random.chance(0.15)) {
        return LLVMFuzzerMutate(bytes, size, maxSize);
    }
    // Some faults take several odd values at once.
    for (int left = random.chance(0.5) ? 1 : 1 + random.below(30); left > 0; --left) {
        const std::vector<json*> values = valuesIn(document);
        const auto any = [&] { return values[random.below(static_cast<int>(values.size()))]; };
        json* value = any();
        if (!value->is_object() || left == 1) {
            mutate(*value, json(*any()), random);
        }
    }
    return minipong::toText(document).copy(reinterpret_cast<char*>(bytes), maxSize);
}
