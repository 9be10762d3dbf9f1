#include "remote/Curl.h"

#include "base/Tr.h"

#include <QLibrary>

namespace pw {

const Result<Curl> &Curl::load()
{
    static const Result<Curl> loaded = []() -> Result<Curl> {
        constexpr int abiVersion = 4;
        QLibrary library("libcurl", abiVersion);
        const auto bind = [&library]<class Function>(Function &function, const char *name) {
            function = reinterpret_cast<Function>(library.resolve(name));
            return function != nullptr;
        };
        Curl curl;
        decltype(&curl_global_init) start = nullptr;
        if (bind(start, "curl_global_init") && bind(curl.init, "curl_easy_init")
            && bind(curl.cleanup, "curl_easy_cleanup") && bind(curl.set, "curl_easy_setopt")
            && bind(curl.perform, "curl_easy_perform") && bind(curl.info, "curl_easy_getinfo")
            && bind(curl.describe, "curl_easy_strerror") && bind(curl.append, "curl_slist_append")
            && bind(curl.freeList, "curl_slist_free_all") && start(CURL_GLOBAL_DEFAULT) == CURLE_OK)
            return curl;
        return failure("no-libcurl", Tr::tr("libcurl cannot be loaded: %1").arg(library.errorString()),
                       Tr::tr("Install it; Debian's package is libcurl4."));
    }();
    return loaded;
}

} // namespace pw
