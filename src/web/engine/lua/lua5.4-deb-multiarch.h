// Debian's luaconf.h asks for the name of a folder of modules, which scripts cannot load.
#define DEB_HOST_MULTIARCH "none"
