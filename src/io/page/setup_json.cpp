#include "io/page/setup_json.hpp"

#include <nlohmann/json.hpp>

#include "base/overloaded.hpp"

namespace minolab::io {
namespace {

nlohmann::json setupValueToJson(const Value& value) {
    return std::visit(Overloaded{[](const Value::Array& items) {
                                     nlohmann::json array = nlohmann::json::array();
                                     for (const Value& item : items) {
                                         array.push_back(setupValueToJson(item));
                                     }
                                     return array;
                                 },
                                 [](const auto& plain) { return nlohmann::json(plain); }},
                      value.held);
}

Value setupValueFrom(const nlohmann::json& json, const std::string& source) {
    if (json.is_boolean()) {
        return json.get<bool>();
    }
    if (json.is_number()) {
        return json.is_number_float() ? Value(json.get<double>()) : json.get<std::int64_t>();
    }
    if (json.is_string()) {
        return json.get<std::string>();
    }
    if (!json.is_array()) {
        throw InputError({source}, "its rules hold a value that no rule takes");
    }
    Value::Array items;
    for (const nlohmann::json& item : json) {
        items.push_back(setupValueFrom(item, source));
    }
    return items;
}

}  // namespace

std::string toSetupJson(const Table& keys) {
    nlohmann::json pairs = nlohmann::json::array();
    for (const Entry& entry : keys.entries()) {
        pairs.push_back(nlohmann::json::array({entry.key, setupValueToJson(entry.value)}));
    }
    return pairs.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Table readSetupJson(std::string_view text, const std::string& source) try {
    Table keys;
    for (const nlohmann::json& pair : nlohmann::json::parse(text)) {
        Key key = pair.at(0).get<Key>();
        if (key.empty()) {
            throw InputError({source}, "its rules hold a value with no name");
        }
        keys.set(std::move(key), setupValueFrom(pair.at(1), source));
    }
    return keys;
} catch (const nlohmann::json::exception&) {
    throw InputError({source}, "its rules are not a list of keys and values");
}

}  // namespace minolab::io
