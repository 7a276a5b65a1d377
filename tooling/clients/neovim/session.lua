-- Works on the project as a user would, and prints what Neovim then shows, as JSON.

local function await(what, is_done)
  assert(vim.wait(60000, is_done, 20), "never came: " .. what)
end

local function file_name()
  return vim.fn.fnamemodify(vim.api.nvim_buf_get_name(0), ":.")
end

local function go_to(text)
  vim.cmd("normal! gg")
  assert(vim.fn.search("\\V" .. text, "c") > 0, "not in the buffer: " .. text)
end

local seen = {}

local function or_quit(step)
  return vim.schedule_wrap(function()
    local is_done, failure = pcall(step)
    if is_done then return end
    io.stderr:write(failure)
    vim.cmd("cquit")
  end)
end

-- Keys are read only while the script has returned, so the rest follows the end of the completion.
local function finish()
  go_to("parts/voice")
  vim.lsp.buf.definition()
  await("the jump", function() return file_name() ~= "templates/review.prompt" end)
  seen.jumped_to = file_name()

  go_to("tone")
  vim.lsp.buf.rename("mood")
  await("the rename", function() return vim.bo.modified end)
  vim.cmd("silent wall")
  io.stdout:write(vim.json.encode(seen))
  vim.cmd("qall!")
end

local function start()
  vim.cmd.edit("templates/review.prompt")
  await("a diagnostic", function() return #vim.diagnostic.get(0) > 0 end)
  seen.diagnostics = vim.tbl_map(function(found)
    local marked = vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})
    return { code = found.code, marked = marked[1] }
  end, vim.diagnostic.get(0))

  go_to("uper")
  vim.lsp.buf.code_action({ apply = true })
  await("the repair", function() return #vim.diagnostic.get(0) == 0 end)

  go_to("upper")
  await("colours", function() return #(vim.lsp.semantic_tokens.get_at_pos() or {}) > 0 end)
  seen.colour = vim.lsp.semantic_tokens.get_at_pos()[1].type

  vim.o.completeopt = "menuone,noinsert"
  vim.api.nvim_create_autocmd("CompleteChanged", {
    once = true,
    callback = function()
      seen.offered = vim.tbl_map(function(item) return item.abbr end, vim.fn.complete_info({ "items" }).items)
      vim.api.nvim_input("<C-y> }}<Esc>")
    end,
  })
  vim.api.nvim_create_autocmd("InsertLeave", { once = true, callback = or_quit(finish) })
  go_to("- ")
  vim.api.nvim_input("A{{ doc.ti<C-x><C-o>")
end

or_quit(start)()
