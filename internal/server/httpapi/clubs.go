package httpapi

import (
	"net/http"
	"strconv"

	"arcade/internal/api"
	"arcade/internal/server"
)

func (a *routes) clubRoutes() {
	a.route("GET /api/clubs", http.StatusOK, func(r *http.Request, v *server.Visitor) (any, error) {
		return v.Clubs.List(r.Context())
	})
	a.route("POST /api/clubs", http.StatusCreated, func(r *http.Request, v *server.Visitor) (any, error) {
		code, err := v.Clubs.Create(r.Context(), r.URL.Query().Get("name"))
		return api.NewCode{Code: code}, err
	})
	a.route("GET /api/clubs/{code}", http.StatusOK, func(r *http.Request, v *server.Visitor) (any, error) {
		return v.Clubs.Standings(r.Context(), r.PathValue("code"))
	})
	a.route("POST /api/clubs/{code}/members", http.StatusCreated, func(r *http.Request, v *server.Visitor) (any, error) {
		return v.Clubs.Join(r.Context(), r.PathValue("code"))
	})
	a.route("DELETE /api/clubs/{code}/members/me", http.StatusOK, func(r *http.Request, v *server.Visitor) (any, error) {
		return v.Clubs.Leave(r.Context(), r.PathValue("code"))
	})
	a.route("DELETE /api/clubs/{code}/members/{id}", http.StatusOK, func(r *http.Request, v *server.Visitor) (any, error) {
		id, _ := strconv.ParseInt(r.PathValue("id"), 10, 64) // no member has the ID 0
		return v.Clubs.Remove(r.Context(), r.PathValue("code"), id)
	})
	a.route("POST /api/clubs/{code}/code", http.StatusCreated, func(r *http.Request, v *server.Visitor) (any, error) {
		code, err := v.Clubs.ReplaceCode(r.Context(), r.PathValue("code"))
		return api.NewCode{Code: code}, err
	})
}
