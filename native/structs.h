/* Quick access to structs from compiled code.
 *
 * mypyc reaches the fields and methods of a class that it has not laid out itself, such as every
 * msgspec Struct, by a full lookup of the name each time. That is slower than the interpreter,
 * which remembers at each instruction what it found there. This header does the same for each
 * place in the generated C. Whatever it does not recognise takes the usual way.
 */
#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <structmember.h>

#ifndef Py_GIL_DISABLED

/* What one place in the code found last time. Changing a class changes its version. */
typedef struct {
    unsigned int version;
    PyObject *name;
    Py_ssize_t offset; /* Of a field, or 0 for something that the class holds. */
    PyObject *held;    /* Borrowed from the class. */
} Site;

#define THIS_SITE ({ static Site site; &site; })

static inline int remembers(Site *site, PyObject *object, PyObject *name) {
    return site->version == Py_TYPE(object)->tp_version_tag && site->name == name;
}

static void remember(Site *site, PyObject *object, PyObject *name, Py_ssize_t at, PyObject *held) {
    if (Py_TYPE(object)->tp_version_tag != 0) {
        site->version = Py_TYPE(object)->tp_version_tag;
        site->offset = at;
        site->held = held;
        Py_XSETREF(site->name, Py_NewRef(name));
    }
}

/* What the object's class has under the name, unless the class looks names up in its own way. */
static PyObject *in_class(PyObject *object, PyObject *name) {
    PyTypeObject *type = Py_TYPE(object);
    int plain = type->tp_getattro == PyObject_GenericGetAttr && PyUnicode_CheckExact(name);
    return plain ? _PyType_Lookup(type, name) : NULL;
}

static PyMemberDef *as_field(PyObject *object, PyObject *found) {
    if (found == NULL || !Py_IS_TYPE(found, &PyMemberDescr_Type))
        return NULL;
    PyMemberDef *member = ((PyMemberDescrObject *)found)->d_member;
    int fits = member->type == T_OBJECT_EX && PyObject_TypeCheck(object, PyDescr_TYPE(found));
    return fits ? member : NULL;
}

static inline PyObject **field_of(PyObject *object, Site *site) {
    return (PyObject **)((char *)object + site->offset);
}

static int has_own_dict(PyObject *object) {
    return Py_TYPE(object)->tp_dictoffset != 0
        || PyType_HasFeature(Py_TYPE(object), Py_TPFLAGS_MANAGED_DICT);
}

__attribute__((noinline, unused))
static PyObject *find_attribute(Site *site, PyObject *object, PyObject *name) {
    PyObject *found = in_class(object, name);
    PyMemberDef *member = as_field(object, found);
    if (member != NULL)
        remember(site, object, name, member->offset, NULL);
    else if (found != NULL && !Py_TYPE(found)->tp_descr_get && !has_own_dict(object))
        remember(site, object, name, 0, found);
    return PyObject_GetAttr(object, name);
}

static inline PyObject *get_attribute(Site *site, PyObject *object, PyObject *name) {
    if (remembers(site, object, name)) {
        PyObject *value = site->offset ? *field_of(object, site) : site->held;
        if (value != NULL)
            return Py_NewRef(value);
    }
    return find_attribute(site, object, name);
}

/* On Python 3.11 a metaclass loses the flag that says that its classes can be called directly. */
static inline PyObject *call(
    PyObject *callable, PyObject *const *args, size_t count, PyObject *keywords
) {
    PyTypeObject *type = Py_TYPE(callable);
    vectorcallfunc direct = NULL;
    if (type->tp_call == PyVectorcall_Call || type->tp_flags & Py_TPFLAGS_HAVE_VECTORCALL)
        direct = *(vectorcallfunc *)((char *)callable + type->tp_vectorcall_offset);
    return (direct ? direct : PyObject_Vectorcall)(callable, args, count, keywords);
}

/* The functions that mypyc puts in a struct's class are instances of a class of its own making. */
static int is_function(PyObject *found) {
    PyTypeObject *type = Py_TYPE(found);
    if (PyType_HasFeature(type, Py_TPFLAGS_METHOD_DESCRIPTOR))
        return 1;
    size_t length = strlen(type->tp_name);
    return type->tp_descr_get && length > 4 && strcmp(type->tp_name + length - 4, "_obj") == 0;
}

__attribute__((noinline, unused))
static PyObject *call_method(
    Site *site, PyObject *name, PyObject *const *args, size_t count, PyObject *keywords
) {
    PyObject *function = site->held;
    if (!remembers(site, args[0], name)) {
        function = in_class(args[0], name);
        if (function == NULL || has_own_dict(args[0]) || !is_function(function))
            return PyObject_VectorcallMethod(name, args, count, keywords);
        remember(site, args[0], name, 0, function);
    }
    Py_INCREF(function);
    PyObject *result = call(function, args, PyVectorcall_NARGS(count), keywords);
    Py_DECREF(function);
    return result;
}

/* Seats and counts are small numbers, and mypyc boxes one whenever it stores or passes it. */
static inline PyObject *box(long number) {
    static PyObject *small[64];
    if ((unsigned long)number >= Py_ARRAY_LENGTH(small))
        return PyLong_FromLong(number);
    if (small[number] == NULL)
        small[number] = PyLong_FromLong(number);
    return Py_XNewRef(small[number]);
}

static inline int append(PyObject *list, PyObject *item) {
    if (!PyList_CheckExact(list) || Py_SIZE(list) >= ((PyListObject *)list)->allocated)
        return PyList_Append(list, item);
    ((PyListObject *)list)->ob_item[Py_SIZE(list)] = Py_NewRef(item);
    Py_SET_SIZE(list, Py_SIZE(list) + 1);
    return 0;
}

#define PyLong_FromLong(...) box(__VA_ARGS__)
#define PyList_Append(...) append(__VA_ARGS__)
#define PyObject_Vectorcall(...) call(__VA_ARGS__)
#define PyObject_GetAttr(...) get_attribute(THIS_SITE, __VA_ARGS__)
#define PyObject_VectorcallMethod(...) call_method(THIS_SITE, __VA_ARGS__)

#endif
