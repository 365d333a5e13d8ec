from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile

from rules.werewolf.documents.import_export import export_role, import_role
from tests.rules.werewolf.admin.forms import url
from tests.rules.werewolf.documents.writing import document, read

EDIT = url("roleconfig_edit_document", "piper")
IMPORT = url("roleconfig_import")


def upload(client, text, query=""):
    return client.post(IMPORT + query, {"file": SimpleUploadedFile("role.md", text.encode())})


def test_a_file_is_previewed_then_imported_and_downloads_as_it_was(db, admin_client):
    text = document("fifer", abilities="<script>alert(1)</script>")
    preview = upload(admin_client, text)
    assert "&lt;script&gt;alert" in preview.text
    assert export_role("fifer") is None
    carried = {name: preview.context[name] for name in ("carried", "seen")}
    assert "不可上场" in admin_client.post(IMPORT, carried | {"_import": ""}, follow=True).text
    assert admin_client.get(url("roleconfig_export", "fifer")).text == text


def test_another_roles_file_is_refused_on_a_roles_own_page(provider, admin_client):
    assert "不是“seer”的" in upload(admin_client, document(), "?role=seer").text


def test_a_section_is_previewed_saved_and_then_outdated(db, admin_client):
    import_role(read(document()))
    page = EDIT + "?section=3"
    form = {
        "seen": admin_client.get(page).context["seen"],
        "text": "## 3. 行动时机\r\n\r\n优先级 2",
    }
    assert "实际对局中是 11" in admin_client.post(page, form).text
    assert export_role("piper") == document()
    admin_client.post(page, form | {"_save": ""})
    late = admin_client.post(page, form | {"text": "晚了一步", "_save": ""}).text
    assert "内容已被改动" in late
    assert "晚了一步" in late
    assert export_role("piper") == document(timing="优先级 2")
    assert "实际对局中是 11" in admin_client.get(url("roleconfig_change", "piper")).text
    assert "新增 1 行，删除 1 行" in admin_client.get(url("roleconfig_history", "piper")).text


def test_an_edit_that_leaves_no_role_document_is_refused(provider, admin_client):
    before = export_role("piper")
    assert "这不是角色文档" in admin_client.post(EDIT, {"text": "随笔", "_save": ""}).text
    assert export_role("piper") == before


def test_a_reader_may_read_and_not_write(provider, client, django_user_model):
    reader = django_user_model.objects.create(username="reader", is_staff=True)
    client.force_login(reader)
    pages = [url("roleconfig_document", "piper"), url("roleconfig_export", "piper"), EDIT, IMPORT]
    assert [client.get(page).status_code for page in pages] == [403] * 4
    reader.user_permissions.set(Permission.objects.filter(codename="view_roleconfig"))
    assert [client.get(page).status_code for page in pages] == [200, 200, 403, 403]
