// Comes before all C++ that is compiled for the page. It makes the iterators of std::array and
// std::string_view pointers, as they are in every other build.
#pragma once

#include <version>

#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW
