#include "minipong/storage/input_text.hpp"

#include "minipong/storage/possible.hpp"

#include <fmt/format.h>

#include <charconv>
#include <span>
#include <utility>

namespace minipong::storage {

namespace {

/// Ticks since the last, two seats, the change of balls, autoplay, the other seats, and the choice.
using Entry = std::array<std::int64_t, 4 + game::kMaxPlayers>;

/// A player's input as one number, 0 for none and small for keys. From the lowest digit in mixed radix:
/// fast, serve, fire, tilt (3), move (255), pointer.
std::int64_t pack(const game::PlayerInput& input) {
    const auto zigzag = [](int value) { return value > 0 ? 2 * value - 1 : -2 * value; };
    const std::int64_t pointer = input.pointer ? *input.pointer + 1 : 0;
    const std::int64_t steering = (pointer * 255 + zigzag(input.move)) * 3 + zigzag(input.tilt);
    return steering * 8 + (input.fire ? 4 : 0) + (input.serve ? 2 : 0) + (input.fast ? 1 : 0);
}

game::PlayerInput unpack(int code) {
    const auto take = [&code](int radix) { return std::exchange(code, code / radix) % radix; };
    const auto unzigzag = [](int value) {
        return static_cast<std::int8_t>(value % 2 == 1 ? (value + 1) / 2 : -value / 2);
    };
    game::PlayerInput input;
    input.fast = take(2) == 1;
    input.serve = take(2) == 1;
    input.fire = take(2) == 1;
    input.tilt = unzigzag(take(3));
    input.move = unzigzag(take(255));
    input.pointer = code == 0 ? std::nullopt : std::optional(static_cast<std::int16_t>(code - 1));
    return input;
}

Entry takeEntry(std::string_view& entries) {
    Entry entry{};
    char separator = ' ';
    for (std::size_t index = 0; separator != ','; ++index) {
        requirePossible(separator == ' ' && index < entry.size(), "inputs");
        const auto [end, error] =
            std::from_chars(entries.data(), entries.data() + entries.size(), entry.at(index));
        entries.remove_prefix(end - entries.data());
        requirePossible(error == std::errc{} && !entries.empty(), "inputs");
        separator = entries.front();
        entries.remove_prefix(1);
    }
    return entry;
}

} // namespace

std::string inputsToText(const Inputs& inputs) {
    std::string entries;
    game::Tick before = 0;
    for (const auto& [tick, input] : inputs) {
        const Entry entry{tick - std::exchange(before, tick),
                          pack(input.players[0]),
                          pack(input.players[1]),
                          input.ballChange,
                          input.autoplay ? 1 : 0,
                          pack(input.players[2]),
                          pack(input.players[3]),
                          static_cast<int>(input.choice)};
        std::span<const std::int64_t> numbers = entry;
        while (numbers.size() > 1 && numbers.back() == 0) {
            numbers = numbers.first(numbers.size() - 1);
        }
        for (const std::int64_t number : numbers) {
            const fmt::format_int digits(number);
            entries.append(digits.data(), digits.size()).push_back(' ');
        }
        entries.back() = ',';
    }
    return entries;
}

Inputs inputsFromText(std::string_view entries, game::Tick end) {
    const std::int64_t maxCode = pack({.pointer = 8193});
    Inputs inputs;
    inputs.reserve(std::ranges::count(entries, ','));
    for (game::Tick tick = 0; !entries.empty();) {
        const auto [ticks, first, second, ballChange, autoplay, third, fourth, choice] = takeEntry(entries);
        requirePossible(ticks >= 0 && ticks <= end - tick && ballChange >= -127 && ballChange <= 127 &&
                            choice >= 0 && choice <= static_cast<int>(game::Choice::reroll),
                        "inputs");
        tick += ticks;
        timeline::At<game::Input>& entry = inputs.emplace_back();
        entry.tick = tick;
        entry.value.ballChange = static_cast<std::int8_t>(ballChange);
        entry.value.autoplay = autoplay != 0;
        entry.value.choice = static_cast<game::Choice>(choice);
        const std::array codes{first, second, third, fourth};
        for (std::size_t seat = 0; seat < codes.size(); ++seat) {
            if (codes[seat] != 0) {
                requirePossible(codes[seat] > 0 && codes[seat] <= maxCode, "inputs");
                entry.value.players[seat] = unpack(static_cast<int>(codes[seat]));
            }
        }
    }
    return inputs;
}

} // namespace minipong::storage
