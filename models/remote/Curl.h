#pragma once

#include "base/Result.h"

#include <curl/curl.h>

namespace pw {

/// libcurl, loaded at first use: it and the thirty libraries that it needs take longer to load than a whole
/// `podwright-cli check` takes to run.
struct Curl {
    decltype(&curl_easy_init) init = nullptr;
    decltype(&curl_easy_cleanup) cleanup = nullptr;
    decltype(&curl_easy_setopt) set = nullptr;
    decltype(&curl_easy_perform) perform = nullptr;
    decltype(&curl_easy_getinfo) info = nullptr;
    decltype(&curl_easy_strerror) describe = nullptr;
    decltype(&curl_slist_append) append = nullptr;
    decltype(&curl_slist_free_all) freeList = nullptr;

    static const Result<Curl> &load();
};

} // namespace pw
